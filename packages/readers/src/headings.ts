import { schemaWords } from "#facts";
import pluralize from "pluralize";

const anyOf = (words: string) => words.trim().split(/\s+/).join("|").replaceAll("_", " ");
const whole = (words: string) => new RegExp(`^(?:${anyOf(words)})$`);
/** English words count whole, at the end of the heading; Chinese has no spaces to go by. */
const ending = (english: string, chinese: string) => new RegExp(`(?:^| )(?:${anyOf(english)})$|(?:${anyOf(chinese)})$`);

const LANGUAGE = anyOf(
  `zh cn en fr de es it pt ru ja jp ko ar chinese english french german spanish japanese korean pinyin`,
);
const OTHER = anyOf(`other alt alternate alternative former original native local official short nick common`);
const NAME = whole(
  "name title full_name fullname display_name label (?:name|title)_(?:common|en|english) 名称 姓名 名字 标题 名 片名 书名 品名",
);
const SOME_NAME = ending("name title", "名称 姓名 名");
const GIVEN_NAME = whole("(?:first|given|fore)_?name name_(?:first|given) 名");
const FAMILY_NAME = whole("(?:last|family|sur)_?name name_(?:last|family) 姓");
const ALIAS = whole(`alias aka a_k_a also_known_as known_as synonym alt_?label alt_?spelling abbreviation acronym
  (?:${OTHER})_?(?:name|title) (?:name|title|label)_(?:${LANGUAGE}|${OTHER})(?:_[a-z]+)* (?:${LANGUAGE})_(?:name|title)
  别名 别称 又名 简称 昵称 绰号 外号 曾用名 原名 译名 其他名称 (?:中|英|外)文名称?`);
const ID = whole("id uuid guid uid key pk identifier code sku isbn no number # 编号 编码 代码 工号 学号");
const ID_SUFFIX = /(?: (?:id|uuid|code|key|no|number)|(?<=\p{Script=Han})(?:id|编号|编码|代码))$/u;
const CODE = ending(
  "id code zip zipcode postcode phone telephone tel mobile fax isbn ean upc sku ssn version phone_number account_number",
  "编号 编码 代码 邮编 电话 手机 号码 手机号",
);
const DATE =
  /\b(?:date|dob|birthday|born|created|updated|hired|released|launched|founded|published)\b| (?:on|at)$|日期|生日/;
const FLAG = /^(?:is|has|can) |^(?:active|enabled|deleted)$|^是否/;
const PROSE = ending(
  "description summary note comment remark bio plot overview abstract text tagline slogan motto quote address street",
  "简介 描述 备注 说明 摘要 地址",
);
const PERSON = ending(
  `person people actor actress cast star director writer screenwriter author composer producer editor translator creator
   founder inventor ceo president manager supervisor boss mentor lead head coach captain player teacher instructor
   student employee staff doctor patient spouse mother father friend assignee reporter
   (?:directed|written|created|composed|founded|managed)_by reports?_to`,
  "导演 演员 主演 编剧 作者 译者 作曲 歌手 创始人 负责人 经理 主管 上级 教练 老师 教师 学生 员工 配偶 父亲 母亲",
);
const THING = ending(
  `city town capital country state province region continent company employer organi[sz]ation publisher manufacturer
   supplier brand customer client owner artist department team club school university genre category tag language
   currency product project store`,
  "城市 首都 国家 省份 地区 公司 出版社 品牌 供应商 客户 部门 球队 学校 类型 类别 分类 标签 语言 产品 项目",
);
const PEER = ending(
  `parent child manager boss supervisor mentor reports?_to spouse mother father sibling friend predecessor successor
   sequel prequel next previous related border neighbou?r prerequisite depends?_on dependency`,
  "上级 主管 经理 父级 父亲 母亲 配偶 邻国 前任 续集",
);

/** A heading's words with the last in the singular: `Release Dates` gives `release date`. */
export function headingWords(heading: string): string {
  return (
    pluralize.singular(
      schemaWords(heading)
        .replace(/\(s\)$/, "")
        .replace(/ ids$/, " id"),
    ) || heading
  );
}

const matches = (pattern: RegExp) => (heading: string) => pattern.test(headingWords(heading));

export const isNameHeading = matches(NAME);
/** `Product name`, but also `Job title`. */
export const endsInName = matches(SOME_NAME);
export const isGivenNameHeading = matches(GIVEN_NAME);
export const isFamilyNameHeading = matches(FAMILY_NAME);
export const isAliasHeading = matches(ALIAS);
export const isIdHeading = matches(ID);
export const isCodeHeading = matches(CODE);
export const isDateHeading = matches(DATE);
export const isFlagHeading = matches(FLAG);
export const isProseHeading = matches(PROSE);
export const isPersonHeading = matches(PERSON);
export const isThingHeading = matches(THING);
/** A tie between two things of one kind. */
export const isPeerHeading = matches(PEER);

export function isPluralHeading(heading: string): boolean {
  return headingWords(heading) !== schemaWords(heading);
}

/** `manager` for `manager_id`; undefined when the heading is no id of something. */
export function idOwner(heading: string): string | undefined {
  const words = headingWords(heading);
  return ID_SUFFIX.test(words) ? words.replace(ID_SUFFIX, "") : undefined;
}

/** What a column holds, without saying how: `customer` for `customer_id` and for `Customer name`. */
export function headingSubject(heading: string): string {
  return idOwner(heading) ?? headingWords(heading).replace(/(?<=.)(?: name| title|名称|姓名)$/, "");
}
