import { readExtractorManifest, REFERENCE, type RelationLabel } from "#extraction";

export interface ExtractorSchema {
  readonly model: string;
  readonly types: readonly string[];
  readonly relations: readonly RelationLabel[];
}

export async function extractorSchema(bundle?: string): Promise<ExtractorSchema> {
  const { id, types, relations } = await readExtractorManifest(bundle);
  return {
    model: id,
    types: [...new Set(types.map(({ name }) => name))].filter((name) => name !== REFERENCE),
    relations,
  };
}
