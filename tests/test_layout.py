from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_module_has_a_mirrored_test_file():
    modules = [
        path.relative_to(ROOT / "bulls_cows") for path in ROOT.glob("bulls_cows/**/[!_]*.py")
    ]
    mirrors = [ROOT / "tests" / module.with_name(f"test_{module.name}") for module in modules]
    assert mirrors
    assert [mirror for mirror in mirrors if not mirror.exists()] == []
