declare module "virtual:runtime" {
  const runtime: import("./runtime.ts").Runtime;
  export default runtime;
}
