/** A sentence for every code of a union, each given the fields that come with its code. */
export type Wording<Coded extends { code: string }> = {
  [Code in Coded['code']]: (coded: Coded & { code: Code }) => string;
};

export function wordWith<Coded extends { code: string }>(wording: Wording<Coded>, coded: NoInfer<Coded>): string {
  return wording[coded.code as Coded['code']](coded);
}
