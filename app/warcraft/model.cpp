#include "app/warcraft/model.hpp"

#include "app/warcraft/actions.hpp"
#include "warcraft/heights.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr std::size_t most_previews = 4;
constexpr double refusal_shown_seconds = 4;

} // namespace

Model::Model(workspace::Document& opened, Shared& window, std::vector<warcraft::ObjectClass> without, Version first)
    : document(opened), shared(window), without_(std::move(without)), requested_(document.history().current()),
      version_job_(shared.wake), probe_watch_(shared.wake), preview_watch_(shared.wake), area_watch_(shared.wake) {
    adopt(std::move(first));
    const scenario::View& view = document.scenario().view;
    if (const Result<void> shown = view.overlays ? layers.show_only(*view.overlays) : Result<void>(); !shown) {
        shared.news = shown.error().message;
    }
    if (view.probe_from && view.probe_to) {
        probe.from = view.probe_from;
        probe.to = view.probe_to;
    }
}

void Model::update(double seconds) {
    if (std::optional<Result<Version>> result = version_job_.take()) {
        if (*result) {
            adopt(std::move(**result));
        } else if (!version_job_.is_busy()) {
            shared.problem = {"That edit does not fit the scenario", result->error().message, "It has been undone."};
            document.history().undo();
        }
    }
    if (requested_ != document.history().current()) {
        requested_ = document.history().current();
        version_job_.request([map = std::get<workspace::WarcraftMap>(document.opened().map), scenario = requested_,
                              without = without_, previous = version_](const std::stop_token& stop) {
            return make_version(map, scenario, without, previous, stop);
        });
    }
    playback.advance(dragging ? 0 : seconds);
    refusal_seconds -= seconds;
    rehearsal().recording.seek(simulation_, playback.tick());
    area_watch_.watch(area_wish());
    probe_watch_.watch(world().state().layer, probe_wishes());
    preview_watch_.watch(world().state().layer, preview_wishes());
}

bool Model::is_busy() const {
    return requested_ != document.history().current() || version_job_.is_busy() || probe_watch_.is_busy() ||
           preview_watch_.is_busy() || area_watch_.is_busy();
}

const scenario::UnitEntry* Model::entry(const sim::Unit& unit) const {
    // The map's own units come first in the cast.
    const std::vector<scenario::UnitEntry>& entries = rehearsal().scenario->units;
    const std::size_t first = world().state().units.size() - entries.size();
    return unit.index >= first ? &entries[unit.index - first] : nullptr;
}

double Model::surface_height(WorldPoint point) const {
    return warcraft::stance_at(layer(), MoveType::hover, point).z;
}

std::vector<const sim::Unit*> Model::selected_units() const {
    std::vector<const sim::Unit*> units;
    for (const sim::Unit& unit : world().state().units) {
        if (is_selected(unit)) {
            units.push_back(&unit);
        }
    }
    return units;
}

std::optional<warcraft::ObjectIndex> Model::selected_object() const {
    return selection.object.empty() ? std::nullopt : layer().find_object(selection.object);
}

void Model::select(const sim::Unit& unit, bool adding) {
    const bool deselects = adding && is_selected(unit);
    selection = {.units = adding ? std::move(selection.units) : std::set<std::string>{}};
    if (deselects) {
        selection.units.erase(actor(unit).id);
        return;
    }
    selection.units.insert(actor(unit).id);
    layers.mover = actor(unit).policy.can_move() ? actor(unit).policy : layers.mover;
}

void Model::select_object(warcraft::ObjectIndex index) {
    selection = {.object = layer().objects()[index].id};
}

bool Model::shows_probe() const {
    return selection.units.empty() && (probe.from || tool->name() == "Probe");
}

void Model::adopt(Version version) {
    simulation_.reset();
    version_ = std::move(version);
    playback.set_last_tick(rehearsal().recording.last_tick());
    rehearsal().recording.seek(simulation_, playback.tick());

    const std::optional<sim::Tick> order_tick = std::exchange(ordered_at, std::nullopt);
    for (const sim::Event& event : rehearsal().recording.events()) {
        if (event.kind == sim::EventKind::refused && event.tick == order_tick &&
            is_selected(world().unit(*event.unit))) {
            refusal = event.text;
            refusal_seconds = refusal_shown_seconds;
        }
    }
}

std::vector<RouteWish> Model::probe_wishes() const {
    std::vector<RouteWish> wishes;
    const std::optional<WorldPoint> to = probe.to ? probe.to : cursor;
    for (const scenario::MoverSpec& spec : probe.movers) {
        if (probe.from && to) {
            const warcraft::Mover mover = resolve_mover(map().catalogue, spec).value();
            wishes.push_back({mover.type, {mover.policy, *probe.from, *to, probe.use_gates}});
        }
    }
    return wishes;
}

std::vector<RouteWish> Model::preview_wishes() const {
    std::vector<RouteWish> wishes;
    if (!cursor || selection.units.empty() || !tool->previews_routes()) {
        return wishes;
    }
    const std::optional<warcraft::ObjectIndex> structure = structure_at(*this, *cursor);
    for (const sim::Unit* unit : selected_units()) {
        const sim::Actor& mover = actor(*unit);
        const bool is_new_kind =
            std::ranges::none_of(wishes, [&](const RouteWish& wish) { return wish.query.policy == mover.policy; });
        if (is_new_kind && unit->is_solid() && wishes.size() < most_previews) {
            wishes.push_back({mover.type, {mover.policy, unit->at, *cursor}});
            // The reach overlay's field answers without a search, while it is from this very node.
            if (areas().wish == AreaWish{world().state().layer, mover.policy, layer().frame().cell_at(unit->at),
                                         mover.type.speed} &&
                !map().is_benchmark) {
                wishes.back().field = areas().field;
            }
            if (structure) {
                wishes.back().query.to = *structure;
            }
        }
    }
    return wishes;
}

// Reach is from the selected unit, or else from the probe's start, or else from the first unit.
std::optional<AreaWish> Model::area_wish() const {
    const warcraft::LayerPointer& present = world().state().layer;
    if (!layers.reach) {
        return layers.regions ? std::optional(AreaWish{present, layers.mover}) : std::nullopt;
    }
    const std::vector<const sim::Unit*> selected = selected_units();
    if (selected.empty() && probe.from) {
        return AreaWish{present, layers.mover, present->frame().cell_at(*probe.from), warcraft::UnitType{}.speed};
    }
    const std::vector<sim::Unit>& units = world().state().units;
    if (units.empty()) {
        return std::nullopt;
    }
    const sim::Unit& unit = selected.empty() ? units.front() : *selected.front();
    const sim::Actor& mover = actor(unit);
    const bool moves = mover.policy.can_move() && mover.type.speed > 0;
    return moves ? std::optional(AreaWish{present, mover.policy, present->frame().cell_at(unit.at), mover.type.speed})
                 : std::nullopt;
}

} // namespace fairway::app::warcraft_ui
