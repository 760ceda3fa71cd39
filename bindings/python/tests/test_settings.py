import copy
import math
import pickle

import auteur
import pytest


def other_value(row):
    """A value that is not the default, and that keeps each least below its greatest."""
    if row.type is not auteur.SettingType.number:
        return (row.default_value + 1) % (row.max + 1)
    step = min(0.125, (row.max - row.min) / 16)
    return row.default_value + (step if row.default_value + step <= row.max else -step)


@pytest.mark.parametrize("row", auteur.settings(), ids=lambda row: row.name)
def test_every_row_is_an_attribute_and_survives_toml(row):
    style, value = auteur.Style(), other_value(row)
    assert auteur.get_setting(style, row.name) == row.default_value
    auteur.set_setting(style, row.name, row.choices[int(value)] if row.choices else value)
    with pytest.raises(auteur.BadValueError, match=f"{row.name} must be"):
        auteur.set_setting(style, row.name, row.min - 1)
    read = auteur.read_style(auteur.write_style(style))
    assert auteur.write_style(read) == auteur.write_style(style) != auteur.write_style(auteur.Style())
    table, key = row.name.split(".")
    part = getattr(read, table)
    assert getattr(part if hasattr(part, key) else part.slack, key) == value


def test_a_refusal_gives_the_range_or_the_name_that_was_meant(shoot):
    style = auteur.Style()
    with pytest.raises(auteur.InputError, match=r"from 0\.1 to 1000 m"):
        auteur.set_setting(style, "orbit.distance", 1e9)
    with pytest.raises(auteur.InputError, match=r"'orbit\.distance'"):
        auteur.get_setting(style, "orbit.distanse")
    assert style == auteur.Style()
    style.orbit.slack.damping_x = -1
    with pytest.raises(auteur.BadValueError, match=r"orbit\.damping_x must be from 0"):
        auteur.OrbitDirector(shoot.ann, style)
    with pytest.raises(TypeError, match=r"follow\.distance: expected a number"):
        shoot.follow.set_style(auteur.Style(follow=auteur.FollowStyle(distance="far")))


def test_a_pair_of_limits_may_be_set_in_either_order(shoot):
    style = auteur.Style(orbit=auteur.OrbitStyle(min_distance=20, distance=25, max_distance=30))
    assert auteur.OrbitDirector(shoot.ann, style).distance(shoot.stage) == pytest.approx(25)


def test_a_style_keeps_its_tables_through_copies():
    style = auteur.read_style("[replay]\npace = 3")
    assert style.replay is not None
    for kept in copy.deepcopy(style), pickle.loads(pickle.dumps(style)), auteur.read_style("", style=style):
        assert "pace = 3" in auteur.write_style(kept)


def test_a_running_director_takes_a_new_style_and_passes_it_to_python(shoot):
    class Listener(auteur.FollowDirector):
        def set_style(self, style):
            self.given = style
            super().set_style(style)

    base, style = Listener(shoot.ann), auteur.Style(follow=auteur.FollowStyle(distance=9))
    hints = auteur.HintsDirector(base)
    shoot.film(hints, 10)
    hints.set_style(style)
    assert base.given == style
    assert not shoot.film(hints).cut
    assert math.dist(shoot.film(hints, 150).pose.position, (0, 1, 0)) > 8
