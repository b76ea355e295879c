import copy
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tafl

TOP = Path(__file__).parents[2]
CASES = (TOP / "tests/rules/conformance/cases.jsonl").read_text().splitlines()
SAMPLES = TOP / "tests/notation/samples"


@pytest.mark.parametrize("line", CASES, ids=lambda line: json.loads(line)["note"])
def test_plays_the_known_cases(line: str) -> None:
    case = json.loads(line)
    rules = tafl.Rules(
        case["rules"], with_=case["with"], position=case.get("position"), turn=case.get("turn")
    )
    game = tafl.Game(rules)
    for step in case["moves"]:
        assert len(game.legal_moves()) == step["legal"]
        assert sorted(game.play(step["move"])) == sorted(step["captures"])
    assert (game.winner, game.reason) == (case["winner"], case["reason"])
    if "illegal" in case:
        with pytest.raises(tafl.IllegalMoveError):
            game.play(case["illegal"])


def test_a_refused_move_says_why_and_changes_nothing() -> None:
    game = tafl.Game("brandubh")
    with pytest.raises(tafl.IllegalMoveError, match=r"d1-a1: .*corner"):
        game.play("d1-a1")
    assert game.moves == []


def test_undo_and_copies() -> None:
    game = tafl.Game("brandubh")
    start = game.position
    game.play("D2 B2")
    copies = [game.copy(), copy.copy(game), copy.deepcopy(game)]
    game.undo()
    assert (game.position, game.turn, game.pieces["d4"]) == (start, "attackers", "K")
    assert [other.moves for other in copies] == [["d2-b2"]] * 3
    assert game.perft(2) == 960


@pytest.mark.parametrize("name", tafl.presets())
def test_pickles_keep_the_rules_the_moves_and_the_ending(name: str) -> None:
    game = tafl.Game(tafl.Rules(name, move_limit=30))
    game.play(game.legal_moves()[0])
    game.resign("attackers")
    again = pickle.loads(pickle.dumps(game))
    assert (again.rules, again.moves, again.reason) == (game.rules, game.moves, "resignation")
    assert {pickle.loads(pickle.dumps(game.rules)), game.rules} == {game.rules}


def test_a_pickle_of_version_1_loads() -> None:
    game = pickle.loads((Path(__file__).parent / "samples/game-1.pickle").read_bytes())
    assert (game.rules.size, game.moves, game.winner) == (7, ["d2-b2"], "attackers")


def test_pickled_rules_of_version_1_keep_their_reading_of_berserk() -> None:
    rules = pickle.loads((Path(__file__).parent / "samples/rules-1.pickle").read_bytes())
    text = "dim:7 ber:c start:/3t3/3c3/3T3/ttTKTtt/3T3/3c3/3t3/"
    as_in_opentafl = tafl.Rules(text)
    assert rules == tafl.Rules(text.replace("start:", "xrun:y xoff:a start:"))
    assert rules != as_in_opentafl
    assert pickle.loads(pickle.dumps(as_in_opentafl)) == as_in_opentafl


def test_rules_come_from_a_name_a_string_or_a_file(tmp_path: Path) -> None:
    rules = tafl.Rules("classic", with_=["weak-king", "5"], size=9)
    assert tafl.Rules(rules.string) == rules != tafl.Rules(size=9)
    assert rules not in (None, "classic")
    assert "weak-king" in rules.label
    assert "weak-king" in tafl.switches()
    assert "king" in rules.describe()

    file = tmp_path / "house.toml"
    file.write_text('inherits = "brandubh"\r\n', encoding="utf-8-sig")
    assert tafl.Game(file).position == tafl.Game("brandubh").position
    file.write_text('inherits = "brandubh"', encoding="utf-16")
    with pytest.raises(ValueError, match="save it as UTF-8"):
        tafl.Game(file)
    with pytest.raises(FileNotFoundError):
        tafl.Rules(tmp_path / "missing.toml")


def test_boards_draw_themselves() -> None:
    game = tafl.Game("tablut")
    before = game._repr_svg_()
    game.play(game.legal_moves()[0])
    assert game._repr_svg_() != before
    for picture in (game._repr_svg_(), game.rules._repr_svg_()):
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
    assert repr(game) == "<Game tablut, 1 move. Attackers to move.>"
    assert "K" in str(game)


@pytest.mark.parametrize("form", ["otg", "pgn"])
def test_records_round_trip(form: str) -> None:
    game = tafl.Game("brandubh")
    game.play("d2-b2")
    game.resign("defenders")
    tags = {"attackers": 'Åsa "the [bold]"', "event": "Yule"}
    [record] = tafl.parse_records(tafl.Record(game, tags).text(form))
    assert tags.items() <= record.tags.items()
    again = record.game()
    assert (again.rules, again.moves, again.winner) == (game.rules, ["d2-b2"], "attackers")


def test_reads_files_and_names_the_fault_of_a_bad_one(tmp_path: Path) -> None:
    assert tafl.read_records(SAMPLES / "berserk.otg")[0].game().moves
    file = tmp_path / "game.txt"
    file.write_text("d2-b2 d4-a1", encoding="utf-16")
    with pytest.raises(ValueError, match=r"game\.txt: .*move 2"):
        tafl.read_records(file, "brandubh", encoding="utf-16")
    with pytest.raises(ValueError, match="name its encoding"):
        tafl.read_records(file, "brandubh")


def test_a_game_is_not_played_under_one_of_several_rules_that_fit() -> None:
    [guessed] = tafl.parse_records("h1-h3 g5-g2")
    assert guessed.possible_rules[:2] == ["classic", "copenhagen"]
    with pytest.raises(ValueError, match="classic, copenhagen"):
        guessed.game()
    [known] = tafl.parse_records(guessed.text(), "copenhagen")
    assert (known.possible_rules, known.game().rules) == ([], tafl.Rules("copenhagen"))
