const ADDRESS =
  /^(?:[a-z][a-z+.-]*:\/\/|www\.|\.{0,2}\/\S|[a-z]:\\)|^\S+@\S+\.\S+$|^\S+\.(?:jpe?g|png|gif|svg|webp|pdf|html?)$/i;

/** A URL, a path or an email address. */
export function isAddress(text: string): boolean {
  return ADDRESS.test(text);
}

export function isProse(text: string): boolean {
  if (text.length > 100 || /[。\n]/.test(text)) return true;
  const words = text.split(" ").length;
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return words > 12 || characters > 30 || (words > 4 && /\p{Ll}{4}[.!?]$/u.test(text));
}

export function isNameLike(text: string): boolean {
  return /\p{L}/u.test(text) && !isAddress(text) && !isProse(text);
}

/** An amount with its unit, such as `142 min` or `3.5公里`. */
export function isMeasure(text: string): boolean {
  return /^[^\p{L}\d]{0,2}\d[\d.,]*(?: ?[\p{Ll}\p{Script=Han}°²³/]{1,10}| \p{Lu}{1,3})$/u.test(text);
}

/** Written as the names of people, places and firms are. */
export function isProperName(text: string): boolean {
  if (/\d/.test(text)) return false;
  return (
    /^[\p{Script=Han}·]{2,8}$/u.test(text) || /^\p{Lu}\S*\p{Ll}\S*$|^\p{Lu}\S*(?: \S+){0,3} \p{Lu}\S*$/u.test(text)
  );
}
