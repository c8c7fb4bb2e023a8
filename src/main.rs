fn main() -> std::process::ExitCode {
    mazelink::run()
}
