#include "app/warcraft/commands/commands.hpp"

#include "app/warcraft/commands/command_context.hpp"
#include "base/text.hpp"
#include "routing/router.hpp"
#include "warcraft/analysis/distances.hpp"
#include "warcraft/analysis/fleet.hpp"
#include "workspace/output.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using namespace analysis;

Json json_of_distance(const StaticLayer& layer, const Distance& row) {
    return Json::object({{"from", json_of(layer.objects()[row.from])},
                         {"to", json_of(layer.objects()[row.to])},
                         {"move", scenario::move_type_names[row.query.policy.type]},
                         {"status", routing::status_names[row.status]},
                         {"length", row.length},
                         {"seconds", row.seconds},
                         {"uneven", row.uneven},
                         {"game_gets_lost", row.game_gets_lost},
                         {"kind", role_names[row.role]},
                         {"rank", row.rank > 0 ? Json(row.rank) : Json()}});
}

/// A line for each start or port, with its nearest few targets.
void describe(const StaticLayer& layer, std::span<const Distance> rows, Answer& answer) {
    constexpr int ranks_listed = 6;
    if (rows.empty()) {
        answer.say("Nothing to measure: that takes a start and another start, a mine or a shop; or two ports.");
    }
    for (auto first = rows.begin(); first != rows.end();) {
        const auto table_of = [](const Distance& row) { return std::pair(row.query.policy.type, row.role); };
        const auto last = std::find_if(first, rows.end(), [&](const Distance& row) {
            return row.from != first->from || table_of(row) != table_of(*first);
        });
        if (first == rows.begin() || table_of(*std::prev(first)) != table_of(*first)) {
            answer.say("Seconds to the nearest {}s, {}", role_names[first->role],
                       scenario::move_type_names[first->query.policy.type]);
        }
        std::string line;
        for (const Distance& row : std::span(first, last)) {
            if (row.rank > 0 && row.rank <= ranks_listed) {
                const std::string time = row.seconds ? fmt::format("{:.1f}", *row.seconds) : "never"; // At speed 0.
                line += fmt::format("{:>7}{}", time, row.uneven ? '*' : ' ');
            }
        }
        const auto unreached = std::count_if(first, last, [](const Distance& row) { return !row.length; });
        answer.say("  {:36}{}{}", label_of(layer.objects()[first->from]), line,
                   unreached > 0 ? fmt::format("  ({} out of reach)", unreached) : "");
        first = last;
    }
    if (std::ranges::any_of(rows, &Distance::uneven)) {
        answer.say("* uneven: over 5% and over 128 units apart between the starts. --json and -o list every row.");
    }
    if (const auto lost = static_cast<std::size_t>(std::ranges::count_if(rows, &Distance::game_gets_lost)); lost > 0) {
        answer.say("By estimate, the game gets lost on {}. fairway audit says where.", counted(lost, "journey"));
    }
}

void add_fleet(const StaticLayer& layer, Answer& answer) {
    Json entries = Json::list();
    for (const FleetRow& row : check_fleet(layer)) {
        std::vector<std::string> faults;
        for (const Launch& launch : row.launches) {
            const Object& port = layer.objects()[launch.port];
            entries.add(Json::object({{"type", row.type->id},
                                      {"name", row.type->name},
                                      {"port", json_of(port)},
                                      {"launches", launch.has_room},
                                      {"cells", launch.nodes},
                                      {"ports_reached", launch.ports}}));
            if (!launch.has_room || launch.ports + 1 < row.launches.size()) {
                faults.push_back(fmt::format(
                    "{} from {}", launch.has_room ? counted(launch.ports, "other port") : "no launch", port.label()));
            }
        }
        answer.say("{} ({}): {}{}", row.type->name, row.type->id,
                   faults.empty() ? "launches at every port, and gets to every other" : faults.front(),
                   faults.size() > 1 ? fmt::format(", and it falls short at {}", counted(faults.size() - 1, "other"))
                                     : "");
    }
    answer.json.set("fleet", std::move(entries));
}

} // namespace

Result<Answer> distances(const workspace::OpenedMap& opened, const OpenRequest& request,
                         const DistancesOptions& options) {
    const auto measure = [&](CommandContext& context, const std::optional<warcraft::Mover>& mover) {
        const StaticLayer& layer = *context.layer;
        std::vector<Distance> rows = measure_distances(layer, mover);
        mark_lost_journeys(layer, rows);
        Answer& answer = context.answer;
        describe(layer, rows, answer);
        answer.json.set("rows", Json::list_of(rows, [&](const Distance& row) { return json_of_distance(layer, row); }));
        add_fleet(layer, answer);
        std::vector<warcraft::TableAnswer> routes(rows.size());
        std::ranges::transform(rows, routes.begin(), [](const Distance& row) {
            return warcraft::TableAnswer{.status = row.status, .query = row.query};
        });
        add_retail_difference(answer, retail_difference(layer, routes));
        if (!options.output.empty()) {
            answer.note_failure(
                workspace::write_output(options.output, as_bytes(distances_as_csv(layer, rows)), sources_of(opened)));
        }
        return std::move(answer);
    };
    if (options.mover == scenario::MoverSpec{}) {
        return prepare_command(opened, request).map([&](CommandContext context) {
            return measure(context, std::nullopt);
        });
    }
    return prepare_mover_command(opened, request, options.mover).map([&](MoverContext context) {
        return measure(context, context.mover);
    });
}

} // namespace fairway::app::warcraft_ui
