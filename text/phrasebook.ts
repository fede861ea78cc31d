/** One phrase for each member of a union, picked by its tag. A missing phrase fails the type check. */
export type Phrasebook<Union extends Record<Tag, string>, Tag extends string, Extra extends unknown[] = []> = {
  readonly [Name in Union[Tag]]: (member: Union & Record<Tag, Name>, ...extra: Extra) => string;
};

export function phrase<Union extends Record<Tag, string>, Tag extends string, Extra extends unknown[]>(
  book: Phrasebook<Union, Tag, Extra>,
  tag: Tag,
  member: Union,
  ...extra: Extra
): string {
  return book[member[tag]](member, ...extra);
}
