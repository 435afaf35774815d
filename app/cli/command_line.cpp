#include "app/cli/command_line.hpp"

#include "app/cli/subcommands.hpp"
#include "app/map_kind.hpp"
#include "app/platform.hpp"
#include "app/window/desktop.hpp"
#include "base/escaping.hpp"

#include <CLI/CLI.hpp>

namespace fairway::app {
namespace {

constexpr const char* map_help =
    "A .w3x, a .w3m, a map folder, a bare .wpm, a Moving AI .map, a scenario or sample:harbour";

/// Adds an option whose text `parse` turns into a value, or rejects. CLI11's own numbers would take "nan", and read
/// "010" as 8.
template <typename Target, typename Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Target& target, const std::string& form,
                        const std::string& expected, const Parse& parse) {
    const auto store = [&target, name, expected, parse](const std::string& text) {
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, fmt::format(R"(expected {}, found "{}")", expected, text));
        }
        if constexpr (std::is_assignable_v<Target&, decltype(value)>) {
            target = value;
        } else {
            target = *value;
        }
    };
    return command.add_option_function<std::string>(name, store)->type_name(form);
}

template <typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, double least, double most) {
    return add_parsed(command, name, target, "NUMBER", fmt::format("a number from {} to {}", least, most),
                      [=](std::string_view text) {
                          const std::optional<double> value = parse_number(text);
                          return value >= least && value <= most ? value : std::nullopt;
                      });
}

template <typename Target>
CLI::Option* add_point(CLI::App& command, const std::string& name, Target& target) {
    return add_parsed(command, name, target, "X,Y", fmt::format("X,Y, each within {} of 0", limits::coordinate),
                      [](std::string_view text) {
                          const std::vector<std::string_view> parts = split(text, ',');
                          const std::optional<double> x = parse_number(parts.front());
                          const std::optional<double> y = parse_number(parts.back());
                          return parts.size() == 2 && x && y && is_within_limits({*x, *y})
                                     ? std::optional(TypedPoint{*x, *y})
                                     : std::nullopt;
                      });
}

template <typename Target, typename Names>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target, const Names& names) {
    return add_parsed(command, name, target, "NAME", "one of " + names.listed(),
                      [&names](std::string_view text) { return names.find(text); });
}

std::optional<std::vector<warcraft::ObjectClass>> parse_classes(std::string_view text) {
    std::vector<warcraft::ObjectClass> classes;
    for (const std::string_view name : split(text, ',')) {
        const auto found = warcraft::class_names.find(trimmed(name));
        if (!found) {
            return std::nullopt;
        }
        classes.push_back(*found);
    }
    return classes;
}

std::optional<GridSize> parse_size(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const GridSize size{parse_integer(sides.front()).value_or(0), parse_integer(sides.back()).value_or(0)};
    const bool fits =
        std::min(size.width, size.height) >= 16 && std::max(size.width, size.height) <= limits::picture_side;
    return sides.size() == 2 && fits ? std::optional(size) : std::nullopt;
}

void add_mover(CLI::App& command, scenario::MoverSpec& mover) {
    add_choice(command, "--move", mover.move, scenario::move_type_names)
        ->description("The movement type: " + scenario::move_type_names.listed());
    command.add_option("--unit", mover.type, "A stock or custom unit type, such as hfoo")->type_name("ID");
    add_number(command, "--radius", mover.radius, 0, limits::radius)
        ->description("Collision size; with --move it is 16, or 48 for float");
    add_parsed(command, "--footprint", mover.footprint, "N",
               fmt::format("a whole number from 1 to {}", limits::footprint_side),
               [](std::string_view text) {
                   const std::optional<int> side = parse_integer(text);
                   return side >= 1 && side <= limits::footprint_side ? side : std::nullopt;
               })
        ->description("Cells a side, in place of what the radius gives");
}

void add_cells_flag(CLI::App& command, bool& cells) {
    command.add_flag("--cells", cells, "Points are cell indices, and mean the cell's centre");
}

class CommandLine {
public:
    CommandLine() {
        program_.require_subcommand(0, 1);
        program_.set_version_flag("--version", "fairway " FAIRWAY_VERSION);
        program_.add_option("FILE", input_.location, fmt::format("{}, to open in the window", map_help));
        add_input_options(program_);
        program_.footer("Example: fairway my-map.w3x\nExit codes: 0 yes, 1 the answer is no, 2 could not answer.");
        add_info();
        add_cell();
        add_route();
        add_regions();
        add_render();
        add_run();
    }

    int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        try {
            program_.parse(arguments);
        } catch (const CLI::Success& request) {
            return program_.exit(request, out, errors);
        } catch (const CLI::ParseError& mistake) {
            return print(fail("{} (see --help)", mistake.what()), out, errors);
        }
        return print(action_ ? action_() : run_window(input_).map([] { return Answer{}; }), out, errors);
    }

    int print(Result<Answer> answer, std::ostream& out, std::ostream& errors) const {
        const auto complain = [&](std::string_view text) {
            errors << "fairway: " << valid_utf8(one_line(text)) << '\n';
        };
        if (!answer) {
            complain(answer.error().message);
            return static_cast<int>(ExitCode::cannot_answer);
        }
        for (const std::string& warning : answer->warnings) {
            complain("warning: " + warning);
        }
        out << (json_ ? answer->json.set("warnings", Json::list_of(answer->warnings)).text() + "\n"
                      : valid_utf8(answer->text));
        if (!out.flush()) {
            answer->errors.push_back({"cannot write the answer"});
        }
        for (const Error& error : answer->errors) {
            complain(error.message);
        }
        return static_cast<int>(answer->errors.empty() ? answer->code : ExitCode::cannot_answer);
    }

private:
    void add_input_options(CLI::App& command) {
        const auto set_game_folder = [this](const std::string& folder) { input_.game_folder = folder; };
        command
            .add_option_function<std::string>(
                "--game-data", set_game_folder,
                "A game folder, whose files override the built-in facts; also FAIRWAY_GAME_DATA")
            ->type_name("DIR");
        add_parsed(command, "--without", input_.without, "A,B", "a list from " + warcraft::class_names.listed(),
                   parse_classes)
            ->description("Leave out these objects: " + warcraft::class_names.listed());
        const auto add_imports = [this](const std::vector<std::string>& files) {
            input_.imports.insert(input_.imports.end(), files.begin(), files.end());
        };
        command
            .add_option_function<std::vector<std::string>>(
                "--import", add_imports,
                "Add objects and units from a table with the columns type,x,y and optionally name")
            ->type_name("FILE")
            ->allow_extra_args(false);
    }

    CLI::App& add_command(const std::string& name, const std::string& summary, const std::string& example,
                          std::function<Result<Answer>()> action) {
        CLI::App& command = *program_.add_subcommand(name, summary);
        command.footer(fmt::format("Example: fairway {} {}", name, example));
        command.callback([this, action = std::move(action)] { action_ = action; });
        add_input_options(command);
        command.add_flag("--json", json_, "Print one JSON document");
        return command;
    }

    /// A subcommand that each kind of map answers in its own way.
    template <typename Handler, typename Options>
    CLI::App& add_question(const std::string& name, const std::string& summary, const std::string& example,
                           Handler MapKind::* handler, const Options& options) {
        CLI::App& command = add_command(name, summary, example, [this, handler, &options] {
            return open_input(input_).and_then([&](const workspace::Opened& opened) -> Result<Answer> {
                Result<Answer> answer = (kind_of(opened.map).*handler)(opened, input_, options);
                return answer ? std::move(answer) : fail_in(input_.location, answer.error());
            });
        });
        command.add_option("MAP", input_.location, map_help)->required();
        return command;
    }

    void add_info() {
        CLI::App& command = add_question("info", "Describe a map", "sample:harbour --objects", &MapKind::info, info_);
        command.add_flag("--objects", info_.objects, "List the placed objects");
        command.add_flag("--types", info_.types, "List the unit types");
    }

    void add_cell() {
        CLI::App& command = add_question("cell", "Say who may stand on a cell, and why",
                                         "sample:harbour --at -640,1440", &MapKind::cell, cell_);
        add_point(command, "--at", cell_.at)->description("The point, in world units")->required();
        add_cells_flag(command, cell_.cells);
    }

    void add_route() {
        CLI::App& command =
            add_question("route", "Find the cheapest route for a mover",
                         "sample:harbour --move float --from -2432,-192 --to 3008,384", &MapKind::route, route_);
        add_mover(command, route_.mover);
        add_point(command, "--from", route_.from)->description("The start, in world units");
        CLI::Option* to = add_point(command, "--to", route_.to)->description("The goal");
        command.add_option("--to-object", route_.to_object, "Approach an object, such as unit:12, to a gap of 100")
            ->type_name("ID")
            ->excludes(to);
        command
            .add_option("--queries", route_.queries,
                        "Answer a table of from_x,from_y,to_x,to_y[,move,radius], or a Moving AI .scen")
            ->type_name("FILE")
            ->excludes("--from", "--to", "--to-object");
        command.add_flag("--no-gates", route_.no_gates, "Take no way gates");
        add_cells_flag(command, route_.cells);
    }

    void add_regions() {
        add_mover(add_question("regions", "List the areas that a mover cannot get between, way gates aside",
                               "sample:harbour --move float", &MapKind::regions, regions_),
                  regions_.mover);
    }

    void add_render() {
        CLI::App& command = add_command("render", "Draw what the window would, without a display",
                                        "sample:harbour --view 3d --time 6 -o harbour.png",
                                        [this] { return render_picture(input_, render_); });
        command.add_option("MAP", input_.location, map_help)->required();
        command.add_option("-o,--output", render_.output, "The PNG file to write")->type_name("OUT.png")->required();
        add_parsed(command, "--size", render_.size, "WxH", fmt::format("WxH, each from 16 to {}", limits::picture_side),
                   parse_size)
            ->description("Pixels; 1600x900 by default");
        add_choice(command, "--view", render_.view, scenario::projection_names)->description("top or 3d");
        add_point(command, "--center", render_.center)->description("The middle of the view");
        add_number(command, "--span", render_.span, 1, limits::coordinate)->description("World units across the view");
        add_parsed(command, "--overlay", render_.overlays, "A,B", "a list", [](std::string_view text) {
            const std::vector<std::string_view> names = split(text, ',');
            return std::optional(std::vector<std::string>(names.begin(), names.end()));
        })->description("The overlays to show, such as pathing,routes,bridges,heights,grid; or none");
        add_mover(command, render_.mover);
        CLI::Option* from = add_point(command, "--from", render_.from)->description("Draw the route probe from here");
        from->needs(add_point(command, "--to", render_.to)->description("to here")->needs(from));
        add_cells_flag(command, render_.cells);
        add_number(command, "--time", render_.time, 0, limits::seconds)->description("Seconds into the scenario");
        command.add_flag("--panels", render_.panels, "Include the window's panels");
    }

    void add_run() {
        CLI::App& command =
            add_command("run", "Simulate scenarios and judge their checks", "sample:strait --junit results.xml",
                        [this] { return run_scenarios(input_, run_); });
        command.add_option("SCENARIO", run_.scenarios, "Scenario files or samples")->required();
        add_number(command, "--seconds", run_.seconds, 0, limits::seconds)
            ->description("Stop then, if all is not at rest; 600 by default");
        command.add_option("--trace", run_.trace, "Write a row for each unit and tick")->type_name("FILE.csv");
        command.add_option("--junit", run_.junit, "Write the checks as JUnit XML")->type_name("FILE.xml");
    }

    CLI::App program_{"fairway inspects map pathing: where units can go, and why not.", "fairway"};
    std::function<Result<Answer>()> action_;
    Input input_{.game_folder = platform::from_environment("FAIRWAY_GAME_DATA")};
    bool json_ = false;
    InfoOptions info_;
    CellOptions cell_;
    RouteOptions route_;
    RegionsOptions regions_;
    RenderOptions render_;
    RunOptions run_;
};

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    CommandLine command_line;
    try {
        return command_line.run(std::move(arguments), out, errors);
    } catch (const std::exception& trouble) { // Out of memory, or a graphics driver at fault.
        return command_line.print(fail("{}", trouble.what()), out, errors);
    }
}

} // namespace fairway::app
