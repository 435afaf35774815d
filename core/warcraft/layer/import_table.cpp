#include "warcraft/layer/import_table.hpp"

#include "base/csv.hpp"
#include "base/files.hpp"
#include "scenario/edits.hpp"
#include "scenario/limits.hpp"
#include "scenario/validation.hpp"
#include "warcraft/formats/wts.hpp"
#include "warcraft/layer/import_world.hpp"
#include "warcraft/layer/staging.hpp"

namespace fairway::warcraft {
namespace {

Result<void> import_row(const CsvRow& row, const Catalogue& catalogue, scenario::IdSupply& ids,
                        scenario::Scenario& scenario) {
    const Result<double> x = row.number("x");
    const Result<double> y = row.number("y");
    if (!x || !y) {
        return fail(x ? y.error() : x.error());
    }
    const WorldPoint at{*x, *y};
    if (!is_within_limits(at)) {
        return row.reject(fmt::format("x and y must be within {} of 0", limits::coordinate));
    }
    const std::string name = short_name(row.text("name"));
    const std::string type(row.text("type"));
    if (const UnitType* unit = catalogue.unit(type); unit != nullptr && !unit->structure) {
        scenario.units.push_back({.id = ids.next(unit->name), .name = name, .mover = {.type = type}, .at = at});
        return {};
    }
    const Result<Object> object = make_placeable(catalogue, type, at, scenario::default_facing);
    if (!object) {
        return row.reject(fmt::format(
            R"(no unit, structure or destructable type "{:.60}" in this map; ids are case-sensitive)", type));
    }
    scenario.objects.push_back(
        {.id = ids.next(object->name), .type = type, .name = name, .at = snapped_position(*object), .imported = true});
    return {};
}

Result<std::size_t> import_rows(std::string_view text, const Catalogue& catalogue, scenario::Scenario& scenario) {
    const Result<std::vector<CsvRow>> rows = read_csv(text, {.required = {"type", "x", "y"}, .optional = {"name"}});
    if (!rows) {
        return fail(rows.error());
    }
    if (rows->size() > limits::entries) {
        return fail("more than the limit of {}", counted(limits::entries, "row"));
    }
    scenario::IdSupply ids(scenario);
    for (const CsvRow& row : *rows) {
        if (const Result<void> added = import_row(row, catalogue, ids, scenario); !added) {
            return fail(added.error());
        }
    }
    return rows->size();
}

Result<std::size_t> import_world_file(std::string_view text, const Map& map, scenario::Scenario& scenario) {
    const Result<std::vector<LiveObject>> live = parse_world_file(text);
    if (!live) {
        return fail(live.error());
    }
    return import_world(*live, map, scenario).map([&] { return live->size(); });
}

} // namespace

Result<std::size_t> import_table(std::string_view text, const Map& map, scenario::Scenario& scenario) {
    scenario::Scenario extended = scenario;
    Result<std::size_t> rows =
        is_world_file(text) ? import_world_file(text, map, extended) : import_rows(text, map.catalogue, extended);
    if (!rows) {
        return rows;
    }
    if (const Result<void> within = check_counts(extended); !within) {
        return fail(within.error());
    }
    scenario = std::move(extended);
    return rows;
}

Result<std::size_t> import_table_file(const std::filesystem::path& path, const Map& map, scenario::Scenario& scenario) {
    Result<std::size_t> count =
        read_file(path).and_then([&](const Bytes& bytes) { return import_table(as_text(bytes), map, scenario); });
    return count ? count : fail_in(path.string(), count.error());
}

} // namespace fairway::warcraft
