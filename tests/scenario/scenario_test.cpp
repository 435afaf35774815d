#include "scenario/edits.hpp"
#include "scenario/history.hpp"
#include "scenario/scenario_file.hpp"
#include "support/checking.hpp"

namespace fairway::test {
namespace {

using namespace scenario;

constexpr std::string_view everything = R"({
  "fairway": 1,
  "map": "../maps/cove.w3x",
  "map_units": true,
  "objects": [
    {"id": "doodad:7", "dead": false, "texture": "rails.tga"},
    {"id": "gate", "type": "nwgt", "name": "Door", "at": [0.1, -64], "z": 5, "destination": [1, 2], "active": false}
  ],
  "paint": [
    {"cells": [[1, 2]], "rects": [[0, 0, 4, 4]], "set": ["nowalk"], "clear": ["nofly", "nowater"]}
  ],
  "units": [
    {"id": "a", "move": "float", "radius": 8, "footprint": 3, "at": [16, 80], "facing": 0, "owner": 1, "time": 0.99}
  ],
  "orders": [
    {"units": ["a"], "order": "build", "type": "hhou", "to": [208, 80], "queue": true, "note": "Why", "mood": {"a":[1]}},
    {"time": 3, "order": "destroy", "target": "doodad:7"}
  ],
  "checks": [
    {"unit": "a", "status": "arrived", "near": [1, 2, 3], "within": 5},
    {"route": {"type": "hdes", "from": [1, 1], "to_object": "gate", "gates": false}, "max_length": 9, "time": 4},
    {"sealed": {"move": "foot", "inside": [1, 1], "outside": [2, 2]}}
  ],
  "view": {"view": "3d", "center": [5, 6], "span": 2048, "overlays": []}
}
)";

std::string mistake_in(std::string_view rest) {
    return error_of(read_scenario(fmt::format(R"({{"fairway": 1, "map": "m", {}}})", rest), {}));
}

TEST(ScenarioFile, EveryKeyNoteAndUnknownKeySurvivesASave) {
    const ScenarioFile file = must(read_scenario(everything, "/project/tests"));
    EXPECT_EQ(file.scenario.map.path, "/project/maps/cove.w3x");
    ASSERT_EQ(file.unknown_keys.size(), 1U);
    EXPECT_TRUE(file.unknown_keys[0].starts_with("orders[0].mood: unknown key"));

    const std::string saved = write_scenario(file.scenario, "/project/tests");
    EXPECT_EQ(must(read_scenario(saved, "/project/tests")).scenario, file.scenario);
    EXPECT_TRUE(mentions(saved, R"("at": [0.1, -64])"));
    EXPECT_TRUE(mentions(write_scenario(file.scenario, "/project"), R"("map": "maps/cove.w3x")"));
}

TEST(ScenarioFile, TakesWhatPeopleType) {
    const ScenarioFile file =
        must(read_scenario("\xEF\xBB\xBF// Mine\r\n{\"fairway\": 1.0, \"map\": \"maps\\\\a.w3x\",\r\n"
                           "\"units\": [{\"move\": \"FLOAT\", \"at\": [0, 0]}]}\r\n",
                           "/home"));
    EXPECT_TRUE(file.has_comments);
    EXPECT_EQ(file.scenario.map.path, "/home/maps/a.w3x");
    EXPECT_EQ(file.scenario.units.at(0).id, "unit-1");
    EXPECT_EQ(file.scenario.units.at(0).mover.move, MoveType::floating);
    EXPECT_FALSE(must(read_scenario(everything, {})).has_comments);
}

TEST(ScenarioFile, AMistakeNamesTheLineOrKeyAndWhatWasExpected) {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"\n\n\"units\": [,]", "line 3"},
        {R"("units": [{"move": "boat", "at": [0, 0]}])",
         R"(units[0].move: expected one of foot, horse, hover, fly, float, amph, none, found "boat")"},
        {R"("units": [{"move": "foot", "at": [0]}])", "units[0].at: expected [x, y], found [0]"},
        {R"("units": [{"move": "foot", "at": [1e30, 0]}])",
         "units[0].at[0]: expected a number from -1000000 to 1000000"},
        {R"("units": [{"move": "foot", "At": [0, 0]}])", "units[0].at: this key is missing (found At, move)"},
        {R"("units": [{"move": "foot", "at": [0, 0], "footprint": 2.5}])", "expected a whole number"},
        {R"("units": [{"id": "a", "move": "foot", "at": [0, 0]}, {"id": "a", "move": "foot", "at": [0, 0]}])",
         R"(units[1]: the id "a" is used twice)"},
        {R"("orders": [{"units": ["a"], "order": "move"}])", R"(orders[0]: move needs "to")"},
        {R"("orders": [{"units": ["a"], "order": "stop", "to": [0, 0]}])", R"(orders[0]: stop takes no "to")"},
        {R"("checks": [{"unit": "a", "stauts": "arrived"}])", "checks[0].stauts: unknown key"},
        {R"("checks": [{"unit": "a", "status": "reached"}])", "expected one of idle, moving, arrived"},
        {R"("paint": [{"set": ["water"]}])", "paint[0].set[0]: expected one of nowalk, nofly, nobuild, nowater"},
        {R"("units": [],)", "no comma after the last item"},
        {R"("units": [{}, /* {} */])", "no comma after the last item"},
        {R"("units": [], "units": [])", R"(the key "units" is given twice)"},
        {"\"deep\": " + std::string(100'000, '['), "nested deeper than the limit"},
    };
    for (const auto& [rest, expected] : cases) {
        EXPECT_TRUE(mentions(mistake_in(rest), expected));
    }
    EXPECT_TRUE(mentions(error_of(read_scenario(R"({"fairway": 2, "map": 7})", {})), "newer than this program"));
}

TEST(Edits, ANewOrderReplacesItsUnitsFuture) {
    Scenario scenario{
        .orders = {{.time = 0, .units = {"a", "b"}}, {.time = 2, .units = {"a"}}, {.time = 5, .units = {"a", "b"}}}};
    give_order(scenario, {.time = 2, .units = {"a"}, .kind = OrderKind::stop});
    EXPECT_EQ(scenario.orders, (std::vector<OrderEntry>{{.time = 0, .units = {"a", "b"}},
                                                        {.time = 2, .units = {"a"}, .kind = OrderKind::stop},
                                                        {.time = 5, .units = {"b"}}}));
    give_order(scenario, {.time = 2, .units = {"a"}, .queue = true});
    EXPECT_EQ(scenario.orders.size(), 4U);
}

TEST(Edits, RemovingAUnitTakesWhatNamesItAlong) {
    Scenario scenario;
    const std::vector ids{add_unit(scenario, {}, "Mur'gul Reaver"), add_unit(scenario, {}, "Mur'gul Reaver")};
    EXPECT_EQ(ids, (std::vector<std::string>{"murgul-reaver-1", "murgul-reaver-2"}));
    scenario.orders = {
        {.units = ids}, {.units = {ids[0]}}, {.units = {ids[1]}, .kind = OrderKind::follow, .target = ids[0]}};
    scenario.checks = {{.unit = ids[0]}};
    remove_entries(scenario, std::span(ids).first(1));
    EXPECT_EQ(scenario, (Scenario{.units = {{.id = ids[1]}}, .orders = {{.units = {ids[1]}}}}));
}

TEST(Edits, PuttingAnObjectBackAsPlacedLeavesNoEntry) {
    Scenario scenario;
    set_object_state(scenario, "doodad:1", ObjectState::standing, ObjectState::destroyed);
    EXPECT_EQ(scenario.objects.at(0).dead, false);
    set_object_state(scenario, "doodad:1", ObjectState::destroyed, ObjectState::destroyed);
    EXPECT_TRUE(scenario.objects.empty());
}

TEST(History, OneUndoTakesBackAWholeGesture) {
    const auto with_unit_at = [](double x) { return Scenario{.units = {{.at = {x, 0}}}}; };
    History history(with_unit_at(0));
    history.record("drag", with_unit_at(1));
    history.record("drag", with_unit_at(2), History::Step::continued);
    EXPECT_TRUE(history.has_unsaved_edits());
    history.undo();
    EXPECT_FALSE(history.has_unsaved_edits());
    EXPECT_EQ(history.undo_label(), "");
    history.redo();
    EXPECT_EQ(*history.current(), with_unit_at(2));
    history.undo();
    history.record("other", with_unit_at(3));
    EXPECT_EQ(history.redo_label(), "");
}

} // namespace
} // namespace fairway::test
