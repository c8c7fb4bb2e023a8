//! The build script. It gives the Windows program its icon, version and manifest.

fn main() {
    println!("cargo::rerun-if-changed=assets/windows");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("assets/windows/mazelink.ico").set_manifest_file("assets/windows/mazelink.manifest");
    resources.set("ProductName", "Mazelink").set("FileDescription", "Mazelink").set("OriginalFilename", "mazelink.exe");
    // A type check from another system has no resource compiler, and needs none.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=The program will have no icon or manifest: {error}");
    }
}
