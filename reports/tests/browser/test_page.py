"""Opens the HTML report in Chromium. SOUNDBITS names the program, and CHROMIUM the browser if it is not on PATH."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar, Literal

from playwright.sync_api import Browser, FloatRect, Locator, Page, expect, sync_playwright

STORED = Path(__file__).parent.parent / "v1"
HOSTILE = '</code><script>document.title="run"</script><img src="missing.png">'
SCHEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")


def soundbits(*arguments: str | Path) -> None:
    done = subprocess.run([os.environ["SOUNDBITS"], *arguments], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1, 3):
        raise RuntimeError(done.stderr)


def box(element: Locator) -> FloatRect:
    found = element.bounding_box()
    assert found is not None, "it is not shown"
    return found


def style(element: Locator, name: str) -> str:
    return str(element.evaluate("(element, name) => getComputedStyle(element)[name]", name))


def luminance(colour: str) -> float:
    """As WCAG defines it, of `rgb(R, G, B)`."""
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])


class PageTest(unittest.TestCase):
    browser: ClassVar[Browser]
    folder: ClassVar[Path]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        measured = cls.folder / "measured.json"
        rules = ["udiv", "udiv@fast", "mul@fast"]
        soundbits("precision", *rules, "--widths=2-4,9", "--samples=40", "--no-cache", "--json", measured)

        proofs = json.loads((STORED / "prove.json").read_text())
        proofs["results"] += [
            {"rule": HOSTILE, "width": width, "verdict": "proved" if width <= 16 else "refuted"}
            for width in range(1, 65)
        ]
        (cls.folder / "proofs.json").write_text(json.dumps(proofs))
        others = [path for path in STORED.iterdir() if path.name != "prove.json"]
        soundbits("report", cls.folder / "proofs.json", measured, *others, "--html", cls.folder / "page.html")

        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        if program is None:
            raise RuntimeError("install Chromium, or name it in CHROMIUM")
        cls.browser = cls.enterClassContext(sync_playwright()).chromium.launch(executable_path=program)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.page: Page = self.browser.new_page(viewport={"width": 1280, "height": 900})
        self.addCleanup(self.page.close)
        self.requests: list[str] = []
        self.messages: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda message: self.messages.append(message.text))
        self.page.goto((self.folder / "page.html").as_uri())

    def test_it_loads_nothing_and_names_stay_text(self) -> None:
        self.assertEqual((len(self.requests), self.messages), (1, []))
        expect(self.page.locator("script, img, link")).to_have_count(0)
        expect(self.page).to_have_title("soundbits report: fails")
        expect(self.page.locator("#verdicts").get_by_text(HOSTILE)).to_be_visible()

    def test_a_verdict_stands_under_its_width(self) -> None:
        group = self.page.locator("#verdicts .domain", has_text=HOSTILE)
        proved, tick = box(group.locator("i.proved")), box(group.locator(".ticks").get_by_text("16", exact=True))
        column = proved["width"] / 16
        self.assertAlmostEqual(box(group.locator("i.refuted"))["width"], 48 * column, delta=1)
        self.assertAlmostEqual(tick["x"] + tick["width"] / 2, proved["x"] + 15.5 * column, delta=1)

    def test_verdicts_differ_without_colour(self) -> None:
        verdicts = ("proved", "tested", "undecided", "refuted")
        patterns = [style(self.page.locator(f"#verdicts .legend i.{it}"), "backgroundImage") for it in verdicts]
        self.assertEqual(len({re.sub(r"rgba?\(.*?\)", "", pattern) for pattern in patterns}), len(verdicts))

    def test_charts_keep_their_marks_and_words_inside(self) -> None:
        expect(self.page.locator("#cost .chart").first).to_be_visible()
        for chart in self.page.locator(".chart").all():
            frame = box(chart)
            self.assertIn("missed", chart.text_content() or "")
            for part in map(box, chart.locator("text, .mark").all()):
                before = (part["x"] - frame["x"], part["y"] - frame["y"])
                after = (frame["width"] - part["width"] - before[0], frame["height"] - part["height"] - before[1])
                self.assertGreater(min(*before, *after), -1.5)

    def test_a_sample_is_hollow_and_a_sweep_is_filled(self) -> None:
        chart, paper = self.page.locator("#width figure", has_text="udiv"), self.page.locator("body")
        self.assertEqual(style(chart.locator(".chart .mark.sampled.s1"), "fill"), style(paper, "backgroundColor"))
        swept = chart.locator(".chart .mark.s1:not(.sampled)")
        self.assertEqual(style(swept, "fill"), style(swept, "stroke"))

    def test_text_is_legible_in_light_and_dark(self) -> None:
        for scheme in SCHEMES:
            self.page.emulate_media(color_scheme=scheme)
            paper = luminance(style(self.page.locator("body"), "backgroundColor"))
            self.assertEqual(paper < 0.5, scheme == "dark")
            for selector in ("body", "a", ".quiet", ".is-proved", ".is-tested", ".is-refuted", ".s0", ".s1", ".s2"):
                ink = luminance(style(self.page.locator(selector).first, "color"))
                self.assertGreater((max(ink, paper) + 0.05) / (min(ink, paper) + 0.05), 4.5, (scheme, selector))

    def test_a_narrow_screen_does_not_scroll_sideways(self) -> None:
        self.page.set_viewport_size({"width": 340, "height": 700})
        self.page.locator(".numbers summary").first.click()
        self.page.locator(".pairs summary").first.click()
        self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 340)
        for name in self.page.locator(".row > code").all():
            self.assertGreater(box(name)["width"], 120)

    def test_print_is_light_and_unfolds(self) -> None:
        folded = self.page.locator("#problems details:not([open]) pre").first
        expect(folded).to_be_hidden()
        self.page.emulate_media(media="print", color_scheme="dark")
        expect(folded).to_be_visible()
        self.assertEqual(style(self.page.locator("body"), "backgroundColor"), "rgb(255, 255, 255)")


if __name__ == "__main__":
    unittest.main()
