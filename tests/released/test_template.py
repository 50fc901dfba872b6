"""A deployment command that worked on the release keeps working, and so does what reads its outputs."""

import copy
import inspect
import pkgutil

import pytest

from tests.released.checkout import RELEASES, Release
from tests.released.comparing import gone, lost, tightened
from tests.stack.template import Template, written
from tests.stack.test_template import EVERYTHING

_LIMITS = {
    "least": ("MinValue", "MinLength"),
    "most": ("MaxValue", "MaxLength"),
    "choices": "AllowedValues",
    "pattern": "AllowedPattern",
}
# Each value differs from the others and from its default, so that it shows where it arrives.
_GIVEN = EVERYTHING | {
    "RateLimit": "7",
    "ClockWorkers": "9",
    "WebClient": "false",
    "Maintenance": "true",
    "MinIosVersion": "1.4",
    "MinAndroidVersion": "1.5",
    **{name: f"https://example.com/{name}" for name in ("SupportUrl", "PrivacyUrl", "TermsUrl")},
    **{name: name for name in ("Notice", "HiddenWords", "AllowedWords", "Release")},
}


def breaks(old, new):
    was, now = old["Parameters"], new["Parameters"]
    unusable = gone(was, now, "parameters")
    unusable += [f"{name} has no default" for name, declared in now.items() if "Default" not in declared]
    yield from unusable
    if unusable:
        return
    for name, declared in was.items():
        yield from lost({key: declared[key] for key in ("Type", "Default")}, now[name], name)
        yield from tightened(declared, now[name], name, **_LIMITS)
    for parameters in ({}, {name: _GIVEN[name] for name in _GIVEN.keys() & was.keys()}):
        before, after = Template(old, parameters), Template(new, parameters)
        yield from after.objections()
        yield from lost(before.outputs, after.outputs, "outputs")
        yield from lost(_functions(before), _functions(after))


def _functions(stack):
    return {
        name: {"handler": function["Handler"], "environment": stack.environment(name)}
        for name, function in stack.of_type("AWS::Serverless::Function").items()
    }


def template_of(release):
    return written(release.folder / "template.yaml")


def test_todays_template_only_adds_to_the_released_one(release):
    assert list(breaks(template_of(release), written())) == []


def test_the_released_handlers_are_still_there(release):
    handlers = [function["handler"] for function in _functions(Template(template_of(release))).values()]
    assert len(handlers) == 4
    for handler in handlers:
        inspect.signature(pkgutil.resolve_name(handler)).bind("event", "context")


@pytest.fixture(scope="module")
def template():
    return template_of(Release(RELEASES[0]))


def parameter(name, **changes):
    return lambda template: template["Parameters"].setdefault(name, {}).update(changes)


def api(template):
    return template["Resources"]["ApiFunction"]["Properties"]


def variables(template):
    return api(template)["Environment"]["Variables"]


NEVER = {"Assertions": [{"AssertDescription": "Give more.", "Assert": {"Fn::Equals": ["a", "b"]}}]}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda template: template["Parameters"].pop("RateLimit"), "RateLimit is gone"),
        (parameter("Owner", Type="String"), "Owner has no default"),
        (parameter("ThrottleRate", Default=50), "Default was 100"),
        (parameter("RateLimit", MinValue=1), "MinValue was 0"),
        (parameter("RateLimit", MaxValue=1000), "new limit MaxValue"),
        (parameter("Architecture", AllowedValues=["arm64"]), "x86_64 is gone"),
        (parameter("AlarmEmail", AllowedPattern=r"|\w+@example\.com"), "no longer takes"),
        (lambda template: template["Rules"].update(More=NEVER), "Give more."),
        (lambda template: template["Outputs"].pop("DomainTarget"), "DomainTarget is gone"),
        (lambda template: template["Outputs"]["ApiUrl"].update(Condition="HasDomain"), "ApiUrl is gone"),
        (lambda template: api(template).update(Handler="sixto_api.main"), "handler was"),
        (lambda template: variables(template).pop("SIXTO_FCM_ARN"), "FCM_ARN is gone"),
        (lambda template: variables(template).update(SIXTO_RATE_LIMIT="300"), "LIMIT was"),
    ],
)
def test_a_break_is_caught(template, change, complaint):
    change(changed := copy.deepcopy(template))
    assert complaint in "\n".join(breaks(template, changed))


@pytest.mark.parametrize(
    "change",
    [
        parameter("Notice", Type="String", Default=""),
        parameter("ThrottleRate", MinValue=0),
        parameter("AlarmEmail", AllowedPattern=r"|\S+@\S+"),
        lambda template: variables(template).update(SIXTO_NOTICE=""),
    ],
)
def test_an_addition_passes(template, change):
    change(changed := copy.deepcopy(template))
    assert list(breaks(template, changed)) == []
