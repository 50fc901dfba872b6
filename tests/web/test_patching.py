"""The patcher, in a real browser because controls and focus are what an imitation gets wrong."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

PATCH_AT_RANDOM = Path(__file__).with_name("patching.js").read_text("utf-8")


def test_patching_any_screen_into_any_other_gives_what_drawing_it_afresh_gives(new_phone):
    phone = new_phone().open("/")
    phone.sees("Six dice")
    assert phone.page.evaluate(PATCH_AT_RANDOM, {"seed": 1, "rounds": 1500}) is None


def test_a_drawing_leaves_a_half_typed_number_alone(new_phone, ada):
    phone = new_phone(player=ada).open("/#/new")
    phone.page.get_by_text("House rules").tap()
    points = phone.page.get_by_role("spinbutton", name="0").first
    points.clear()
    for key in "-12":
        points.press(key)
        phone.page.evaluate("dispatchEvent(new Event('storage'))")
    expect(points).to_have_value("-12")
