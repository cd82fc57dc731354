export const FILMS = `title,year,director
Kung Fu Hustle,2004,Stephen Chow
Shaolin Soccer,2001,Stephen Chow
Chungking Express,1994,Wong Kar-wai
In the Mood for Love,2000,Wong Kar-wai
`;

export const BOOKS = `title,pages,author
Middlemarch,880,George Eliot
Silas Marner,230,George Eliot
`;

/** Line 3 has a cell too many. */
export const RAGGED = `name,height
Everest,8849
K2,8611,Pakistan
Lhotse,8516
`;
