import axe from "axe-core";
import type { App } from "./app.ts";

export async function seriousFindings(app: App): Promise<string[]> {
  if (!(await app.page.evaluate(() => "axe" in window))) await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${app.page.url()}: ${id} at ${nodes[0]?.html}`);
}
