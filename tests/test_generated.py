from scripts.generate_types import GENERATED, generate


def test_the_web_apps_types_are_as_the_python_source_would_generate_them():
    on_disk = {path.name: path.read_text("utf-8") for path in GENERATED.iterdir()}

    assert on_disk == generate(), "Run: uv run scripts/generate_types.py"
