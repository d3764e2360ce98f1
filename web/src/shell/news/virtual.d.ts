declare module "virtual:news" {
  const releases: import("../../../build/changelog.ts").Release[];
  export default releases;
}
