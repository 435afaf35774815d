#include "support/patching.hpp"

#include "support/property.hpp"
#include "warcraft/layer/staging.hpp"

namespace fairway::test {

authoring::MapDesign furnished_coast() {
    authoring::MapDesign design = coast_design();
    design.doodads = {{"LTlt", {256, 256}},
                      {"LTlt", {512, 256}},
                      {.type = "LTg1", .at = {1024, 512}, .dead = true},
                      {"LT05", {1024, 1728}}};
    design.units = {{"hhou", {1536, 256}}, {"nwgt", {1536, 1024}}};
    // The editor clears the ground under a bridge.
    const warcraft::MapPointer map = load_files(write_map(design));
    for (const Cell cell : map->objects.at(3).stamp(map->frame)->cells().clipped(design.pathing.size().rect())) {
        design.pathing[cell] = 0;
    }
    return design;
}

scenario::Scenario pick_changes() {
    scenario::Scenario scenario;
    for (int number = 0; number < 4; ++number) {
        const std::string id = fmt::format("doodad:{}", number);
        if (const int what = pick(0, 3); what == 0) {
            scenario.objects.push_back({.id = id, .removed = true});
        } else if (what == 1) {
            scenario.objects.push_back({.id = id, .dead = number != 2});
        }
    }
    for (int count = pick(0, 4); count > 0; --count) {
        scenario.objects.push_back({.id = fmt::format("new-{}", count),
                                    .type = pick_from(std::array{"YTpc", "YTac", "LTlt"}),
                                    .at = WorldPoint{64.0 * pick(10, 30), 64.0 * pick(10, 30)},
                                    .dead = pick(0, 3) == 0,
                                    .off = pick(0, 5) == 0});
    }
    for (int count = pick(0, 3); count > 0; --count) {
        const auto pick_flags = [] { return Channels{static_cast<std::uint8_t>(pick(0, 255))} & every_channel; };
        const Cell corner = pick_cell({0, 0, 64, 64});
        scenario.paint.push_back({.rects = {{corner.x, corner.y, pick(1, 64), pick(1, 64)}},
                                  .set = pick_flags(),
                                  .clear = pick_flags(),
                                  .off = pick(0, 5) == 0});
    }
    return scenario;
}

FlagGrid flags_shown(const warcraft::MapPointer& map, const scenario::Scenario& scenario) {
    FlagGrid grid = must(stage(map, scenario)).layer->grid();
    for (const Cell cell : grid.size().rect()) {
        grid[cell] = grid[cell] & every_channel;
    }
    return grid;
}

std::string skipped_by(const patch::Plan& plan) {
    std::string lines;
    for (const patch::SkippedChange& skipped : plan.skipped) {
        lines += skipped.text() + "\n";
    }
    return lines;
}

} // namespace fairway::test
