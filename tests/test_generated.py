from scripts import generate_commands, generate_types


def test_the_web_apps_types_are_as_the_python_source_would_generate_them():
    on_disk = {path.name: path.read_text("utf-8") for path in generate_types.GENERATED.iterdir()}

    assert on_disk == generate_types.generate(), "Run: uv run scripts/generate_types.py"


def test_the_command_reference_is_as_the_commands_would_generate_it():
    on_disk = generate_commands.PAGE.read_text("utf-8")

    assert on_disk == generate_commands.generate(), "Run: uv run scripts/generate_commands.py"
