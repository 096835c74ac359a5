"""./check holds the page to the oldest browsers. This shows that it would notice what they lack."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[4]
SCRIPT = {
    "api.Element.replaceChildren": "document.body.replaceChildren();",
    "api.structuredClone": "structuredClone({});",
    "api.ResizeObserver": "new window.ResizeObserver(() => {});",
    "api.Navigator.wakeLock": "export const { wakeLock } = navigator;",
    "api.AbortSignal.timeout_static": "AbortSignal.timeout(1);",
    "javascript.builtins.Intl.PluralRules": "new Intl.PluralRules();",
    "javascript.regular_expressions.lookbehind_assertion": "/(?<=a)b/.test('');",
}
STYLES = {
    "css.properties.inset": "p { inset: 0; }",
    "css.properties.gap.flex_context": "p { display: flex; gap: 1px; }",
    "css.properties.overflow.clip": "p { overflow: clip; }",
    "css.types.clamp": "p { width: clamp(1px, 2vw, 3px); }",
    "css.types.length.viewport_percentage_units_dynamic": "p { height: 100dvh; }",
    "css.selectors.has": "p:has(b) { color: red; }",
    "css.at-rules.container": "@container (min-width: 1px) { p { color: red; } }",
}


@pytest.mark.slow
def test_each_planted_novelty_is_named(tmp_path):
    (tmp_path / "new.js").write_text("\n".join(SCRIPT.values()))
    (tmp_path / "new.css").write_text("\n".join(STYLES.values()))
    command = "node", ".ci/oldest-browsers.js", tmp_path
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300, check=False)
    assert check.returncode == 1
    assert [each for each in (*SCRIPT, *STYLES) if f" {each} is not in" not in check.stderr] == []
