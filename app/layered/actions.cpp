#include "app/layered/actions.hpp"

#include "layered/edits.hpp"
#include "scenario/edits.hpp"

namespace fairway::app::layered_ui {
namespace {

using layered::Fixture;
using layered::Play;
using scenario::Scenario;

/// The edit may have to wait, and the map be read again meanwhile, so it looks the fixture up when its turn comes.
void alter(Model& model, std::string_view verb, const Fixture& fixture,
           void (*order)(Scenario&, const Play&, const Fixture&)) {
    model.append(fmt::format("{} {}", lower_case(verb), fixture.name()),
                 [number = fixture.model, order](Scenario& scenario, const Play& play) {
                     if (const Fixture* found = play.opening->map().find_fixture(number)) {
                         order(scenario, play, *found);
                     }
                 });
}

/// Each press takes back one thing.
void cancel(Model& model) {
    if (model.tool != Tool::select) {
        model.tool = Tool::select;
    } else {
        model.select(model.probe.from || model.finding() ? model.selection : "");
    }
}

void add_edit_commands(Model& model, Commands& commands) {
    const bool has_actor = model.selected().has_value();
    const auto tool = [&model](Tool chosen) { return [&model, chosen] { model.tool = chosen; }; };
    const bool crouches = model.actor().stance == layered::Stance::crouched;
    commands.insert(
        commands.end(),
        {{Menu::edit,
          "Select",
          "Select and drag actors and goals, and work doors",
          {'Q'},
          tool(Tool::select),
          true,
          {},
          true},
         {Menu::edit, "Probe a route", "Click two cells", {'X'}, [&model] { begin_probe(model); }},
         {Menu::edit, "Place a 1x1 actor", "Then click a floor", {'1'}, tool(Tool::place_small)},
         {Menu::edit, "Place a 2x2 actor", "Then click a floor", {'2'}, tool(Tool::place_large)},
         {Menu::edit, "Move", "Then click the goal; or right-click it", {'M'}, tool(Tool::move), has_actor, {}, true},
         {Menu::edit,
          "Crouch",
          "For all of the actor's orders",
          {'C'},
          [&model, crouches] { set_stance(model, crouches ? layered::Stance::upright : layered::Stance::crouched); },
          has_actor || model.probe.from,
          crouches},
         {Menu::edit,
          "Remove the actor",
          "With its orders and checks",
          {key::remove},
          [&model] { remove_selection(model); },
          has_actor},
         {Menu::edit, "Cancel, or deselect", "Put the tool, the probe or the selection away", {key::escape}, [&model] {
              cancel(model);
          }}});
}

void add_view_commands(Model& model, Commands& commands) {
    commands.insert(commands.end(), {{Menu::view,
                                      "Frame the selection",
                                      "Go to the selected actor and its level",
                                      {'F'},
                                      [&model] { frame_selection(model); },
                                      model.selected().has_value()},
                                     {Menu::view,
                                      "Level up",
                                      "Show one more level",
                                      {key::page_up},
                                      [&model] { model.show_level(model.level + 1); },
                                      true,
                                      {},
                                      true},
                                     {Menu::view,
                                      "Level down",
                                      "Cut one more level away",
                                      {key::page_down},
                                      [&model] { model.show_level(model.level - 1); }},
                                     {Menu::view,
                                      "Pin the cell",
                                      "Keep the cell under the cursor in the inspector",
                                      {'I'},
                                      [&model] { model.pinned = !model.pinned; },
                                      true,
                                      model.pinned}});
    for (const LayerSwitch& layer : layer_switches) {
        bool& shown = model.layers.*layer.shown;
        commands.push_back({Menu::view,
                            std::string(layer.label),
                            std::string(layer.tip),
                            {layer.key},
                            [&shown] { shown = !shown; },
                            true,
                            shown,
                            false,
                            "Layers"});
    }
}

void add_run_commands(Model& model, Commands& commands) {
    Playhead& playhead = model.playhead;
    commands.insert(
        commands.end(),
        {{Menu::run, "Play or pause", "At the end, play again", {' '}, [&playhead] { playhead.toggle(); }},
         {Menu::run, "A time unit back", "And pause", {','}, [&playhead] { playhead.pause_at(playhead.now() - 1); }},
         {Menu::run, "A time unit forward", "And pause", {'.'}, [&playhead] { playhead.pause_at(playhead.now() + 1); }},
         {Menu::run,
          "Store the reach",
          "Keep it, to compare later ones with",
          {'S'},
          [&model] { store_reach(model); },
          model.studies.reach.shown() != nullptr,
          {},
          true}});
}

} // namespace

void place_actor(Model& model, layered::ActorSize size, layered::Position at) {
    model.append("place an actor", [&model, size, at](Scenario& scenario, const Play& play) {
        using enum layered::Stance;
        const bool can_stand = play.world_at(play.end)->table(size)[at].is_standable(upright);
        model.select(add_actor(scenario, play, {size, can_stand ? upright : crouched}, at));
    });
    model.tab = Tab::route;
}

void order_move(Model& model, layered::Position goal) {
    if (!model.selected()) {
        return;
    }
    model.select(model.selection);
    model.append("move", [id = model.selection, goal](Scenario& scenario, const Play& play) {
        if (play.find_performer(id)) {
            order_walk(scenario, play, id, goal);
        }
    });
    model.tab = Tab::route;
}

void remove_selection(Model& model) {
    model.document.edit("remove an actor",
                        [&](Scenario& scenario) { remove_entries(scenario, {&model.selection, 1}); });
}

void frame_selection(Model& model) {
    if (const std::optional<std::size_t> performer = model.selected()) {
        model.visit(model.play().cell_at(*performer, model.playhead.now()));
    }
}

void set_stance(Model& model, layered::Stance stance) {
    if (model.probe.from || model.tool == Tool::probe) {
        model.probe.actor.stance = stance;
    } else {
        model.document.edit("change a stance",
                            [&](Scenario& scenario) { layered::set_stance(scenario, model.selection, stance); });
    }
}

std::string_view verb_for(const Model& model, const Fixture& fixture) {
    const layered::FixtureState state = model.play().world_at(model.play().end)->state_of(fixture);
    if (state == layered::FixtureState::absent) {
        return {};
    }
    if (fixture.open) {
        return state == layered::FixtureState::open ? "Shut" : "Open";
    }
    return fixture.can_be_destroyed() ? "Destroy" : "";
}

void operate(Model& model, const Fixture& fixture) {
    if (const std::string_view verb = verb_for(model, fixture); !verb.empty()) {
        alter(model, verb, fixture, fixture.open ? layered::order_toggle : layered::order_destruction);
    }
}

void destroy(Model& model, const Fixture& fixture) {
    if (fixture.can_be_destroyed() && !verb_for(model, fixture).empty()) {
        alter(model, "destroy", fixture, layered::order_destruction);
    }
}

void store_reach(Model& model) {
    if (const auto* shown = model.studies.reach.shown()) {
        model.stored = shown->answer.snapshot;
        model.compares = model.layers.reach = true;
    }
}

void save_as_check(Model& model) {
    const std::optional<ShownTrip> trip = model.trip();
    if (!trip) {
        return;
    }
    const layered::TimeUnits time = model.probe.from ? model.playhead.now() : model.walk_of(*model.selected())->start;
    const scenario::CheckEntry check = route_check(model.play(), time, trip->actor, trip->from, trip->goal);
    model.document.edit("save a check", [&](Scenario& scenario) { add_checks(scenario, {&check, 1}); });
    model.shared.news = "Added a route check; the Events tab lists it";
}

void begin_probe(Model& model) {
    model.probe.actor = model.actor();
    model.select(model.selection);
    model.tool = Tool::probe;
    model.tab = Tab::route;
}

void add_commands(Model& model, Commands& commands) {
    add_edit_commands(model, commands);
    add_view_commands(model, commands);
    add_run_commands(model, commands);
}

} // namespace fairway::app::layered_ui
