#include "app/warcraft/commands/commands.hpp"

#include "app/warcraft/commands/command_context.hpp"
#include "warcraft/catalogue/mover.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using namespace warcraft;

void add_counts(Answer& answer, const char* name, const FlagGrid& grid) {
    Json counts = Json::object();
    std::vector<std::string> parts;
    const std::vector<Channels> cells = grid.values();
    for (const auto& [channel, channel_name, adjective] : named_channels) {
        const std::size_t count = count_cells(cells, channel);
        counts.set(channel_name, count);
        parts.push_back(fmt::format("{} {}", grouped(static_cast<double>(count)), channel_name));
    }
    answer.json.set(name, std::move(counts));
    answer.say("  {:9}{}", name, joined(parts, ", "));
}

std::string script_note_on(const Object& object) {
    if (const std::string origin = script_origin_of(object); !origin.empty()) {
        return fmt::format(" ({})", origin);
    }
    return object.recovered ? " (from the script)" : "";
}

void add_script(Answer& answer, const std::optional<ScriptReport>& run) {
    const ScriptReport report = run.value_or(ScriptReport{});
    Json errors = Json::list();
    Json caught = Json::list();
    const auto error_json = [](const ScriptError& error) {
        return json_of(error.where).set("text", error.text).set("time", error.time).set("count", error.count);
    };
    for (const ScriptError& error : report.errors) {
        (error.caught ? caught : errors).add(error_json(error));
    }
    answer.json.set(
        "script",
        Json::object({{"ran", report.ran},
                      {"language", report.file.empty() ? Json() : Json(script_language_names[report.language])},
                      {"seconds", report.ran ? report.settings.seconds : 0},
                      {"made", report.made},
                      {"removed", report.removed},
                      {"killed", report.killed},
                      {"moved", report.moved},
                      {"repainted", report.cells},
                      {"random", report.random},
                      {"errors", std::move(errors)},
                      {"caught_errors", std::move(caught)},
                      {"doubts", Json::list_of(report.doubts, error_json)},
                      {"waits_until", report.waits_until},
                      {"unmodelled",
                       Json::list_of(report.unmodelled, [](const UnmodelledCall& call) { return Json(call.name); })}}));
    if (report.ran) {
        answer.say("  script   {}, run for {:g} s, {}; it called {}", report.file, report.settings.seconds,
                   describe_changes(report), counted(report.unmodelled.size(), "unmodelled function"));
    }
    for (const ScriptError& error : report.errors) {
        answer.say("  {:9}{}", error.caught ? "caught" : "error", describe_error(error));
    }
    for (const ScriptError& doubt : report.doubts) {
        answer.say("  doubt    {}", describe_error(doubt));
    }
    if (report.waits_until) {
        answer.say("           {}", describe_waiting(report));
    }
}

void add_objects(Answer& answer, const StaticLayer& layer) {
    Json objects = Json::list();
    answer.say("");
    answer.say("{:16}{:6}{:14}{:20}name", "id", "type", "kind", "at");
    for (const Object& object : layer.objects()) {
        if (object.removed) {
            continue;
        }
        Json json = json_of(object)
                        .set("kind", object_kind_names[object.kind])
                        .set("dead", object.dead)
                        .set("recovered", object.recovered)
                        .set("owner", object.owner >= 0 ? std::optional(object.owner) : std::nullopt)
                        .set("bridge", object.is_bridge());
        if (object.gate) {
            json.set("destination", object.gate->destination);
        }
        objects.add(std::move(json));
        answer.say("{:15} {:6}{:14}{:19} {}{}{}", object.id, object.type, object_kind_names[object.kind],
                   describe_point(object.at), object.name, object.dead ? " (dead)" : "", script_note_on(object));
    }
    answer.json.set("objects", std::move(objects));
    Json removed = Json::list();
    for (const Object& object : layer.objects()) {
        if (object.removed && object.changed_by && !object.recovered) {
            removed.add(json_of(object));
            answer.say("{:15} {:6}{:14}{:19} {}{}", object.id, object.type, "gone", describe_point(object.at),
                       object.name, script_note_on(object));
        }
    }
    answer.json.set("removed_by_script", std::move(removed));
}

void add_regions(Answer& answer, const Map& map) {
    answer.json.set("regions", Json::list_of(map.regions, [](const EditorRegion& region) {
                        return Json::object(
                            {{"name", region.name}, {"min", region.area.south_west}, {"max", region.area.north_east}});
                    }));
    answer.say("");
    answer.say("{:20}{:20}region", "from", "to");
    for (const EditorRegion& region : map.regions) {
        answer.say("{:19} {:19} {}", describe_point(region.area.south_west), describe_point(region.area.north_east),
                   region.name);
    }
}

void add_types(Answer& answer, const Catalogue& catalogue) {
    Json types = Json::list();
    answer.say("");
    answer.say("{:6}{:11}{:8}{:20}name", "type", "move", "radius", "speed");
    for (const auto& [id, type] : catalogue.units()) {
        const std::string_view move = scenario::move_type_names[type.move];
        types.add(Json::object({{"id", id},
                                {"name", type.name},
                                {"move", move},
                                {"movetp", type.movetp},
                                {"radius", type.radius},
                                {"speed", type.speed},
                                {"authored_speed", type.authored_speed},
                                {"structure", type.structure},
                                {"custom", type.custom}}));
        answer.say("{:6}{:11}{:<8g}{:19} {}{}", id, type.structure ? "structure" : move, type.radius,
                   describe_speed(type), type.name, type.custom ? " (custom)" : "");
    }
    answer.json.set("types", std::move(types));
}

} // namespace

Result<Answer> info(const workspace::OpenedMap& opened, const OpenRequest& request, const InfoOptions& options) {
    Result<CommandContext> context = prepare_command(opened, request);
    if (!context) {
        return fail(context.error());
    }
    auto& [layer, answer] = *context;
    const Map& map = layer->map();
    const GridSize size = map.terrain.size();
    const auto tileset = map.tileset ? std::optional(one_line({&*map.tileset, 1})) : std::nullopt;
    const auto gates = static_cast<std::size_t>(std::ranges::count_if(layer->objects(), &Object::is_active_gate));
    answer.json = Json::object({{"name", map.name},
                                {"grid", Json::list({size.width, size.height})},
                                {"origin", map.frame.origin},
                                {"tileset", tileset},
                                {"doodads", map.doodad_records},
                                {"units", map.unit_records},
                                {"bridges", layer->bridges().all().size()},
                                {"way_gates", gates}});
    answer.add_line(map.name);
    answer.say("  grid     {} x {} cells from {}{}", size.width, size.height, describe_point(map.frame.origin),
               tileset ? ", tileset " + *tileset : "");
    answer.say("  objects  {}, {}, {}, {}", counted(map.doodad_records, "doodad"), counted(map.unit_records, "unit"),
               counted(layer->bridges().all().size(), "bridge"), counted(gates, "way gate"));
    add_counts(answer, "terrain", layer->terrain());
    add_counts(answer, "static", layer->grid());
    answer.json.set("relies_on_script", map.relies_on_script).set("recovered", map.recovered_units);
    add_script(answer, map.script);
    if (map.script_hints && !map.script) {
        answer.say("  script   not run; --script 5 shows the map as the script leaves it");
    }
    if (map.relies_on_script && !map.lacks_script &&
        !(map.script && map.script->ran)) { // A missing script is among the warnings already.
        answer.warnings.push_back(script_notice(map));
    }
    if (options.objects) {
        add_objects(answer, *layer);
    }
    if (options.regions) {
        add_regions(answer, map);
    }
    if (options.types) {
        add_types(answer, map.catalogue);
    }
    return std::move(answer);
}

} // namespace fairway::app::warcraft_ui
