/** Written by the C++ build; see `cmake/Web.cmake`. */
declare module "@built/presets.json" {
  const presets: {
    name: string;
    title: string;
    summary: string;
    source: string;
    checked: boolean;
    size: number;
    switches: string[];
    rules: string;
  }[];
  export default presets;
}
