fn main() -> std::process::ExitCode {
    blinken::run_command_line()
}
