#include "app/cli/command_line.hpp"

#include "app/cli/argument_forms.hpp"
#include "app/cli/help_layout.hpp"
#include "app/cli/subcommands.hpp"
#include "app/games.hpp"
#include "app/platform/platform.hpp"
#include "app/ufo/commands/commands.hpp"
#include "app/warcraft/commands/commands.hpp"
#include "app/window/shell/desktop.hpp"
#include "ufo/geometry/coordinates.hpp"

#include <iostream>

namespace fairway::app {
namespace {

constexpr const char* map_help =
    "A .w3x, a .w3m, a .w3n campaign, a map folder or project, a bare .wpm, a Moving AI .map; a UFO:AI .bsp, .ump or "
    "X.pk3:maps/NAME.bsp; a scenario, sample:harbour or sample:depot";

/// Lists the given options that apply to only one kind of map. The kind is read from the option's heading in the help,
/// such as "On a UFO:AI map".
std::vector<GameOption> game_options_given(const CLI::App& command) {
    constexpr std::string_view prefix = "On ";
    std::vector<GameOption> options;
    for (const CLI::Option* option : command.parse_order()) {
        if (option->get_group().starts_with(prefix)) {
            options.push_back({option->get_name(), option->get_group().substr(prefix.size())});
        }
    }
    for (const CLI::App* subcommand : command.get_subcommands()) {
        std::ranges::move(game_options_given(*subcommand), std::back_inserter(options));
    }
    return options;
}

/// Hides one game's options from the help of a subcommand that does not apply to that game. The options are still
/// parsed, so that such a map opens and the error can name the real problem.
void hide_group(CLI::App& command, std::string_view group) {
    command.formatter(std::make_shared<HelpLayout>(group));
}

class CommandLine {
public:
    CommandLine() {
        program_.formatter(std::make_shared<HelpLayout>());
        program_.require_subcommand(0, 1);
        program_.allow_windows_style_options(false); // A path may start with a slash. Subcommands inherit this.
        program_.set_version_flag("--version", "fairway " FAIRWAY_VERSION);
        program_.add_option("FILE", request_.location, fmt::format("Opened in the window. {}", map_help));
        add_open_options(program_);
        add_state_options(program_);
        program_.footer("Exit codes: 0 yes, 1 the answer is no, 2 could not answer.\n"
                        "Each subcommand has a --help of its own.\n\nExample: fairway my-map.w3x");
        add_info();
        add_cell();
        add_route();
        add_explain();
        add_reach();
        add_regions();
        add_leaks();
        add_audit();
        add_review();
        add_distances();
        add_diff();
        add_render();
        add_compare();
        add_patch();
        add_export();
        add_texture();
        add_run();
    }

    ExitCode run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
        shows_progress_ = &errors == &std::cerr && platform::errors_go_to_terminal();
        if (!arguments.empty() && arguments.front() == "help") {
            arguments.erase(arguments.begin());
            arguments.emplace_back("--help");
        }
        const std::string first = arguments.empty() ? "" : arguments.front();
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        try {
            program_.parse(arguments);
        } catch (const CLI::Success& request) {
            program_.exit(request, out, errors);
            return ExitCode::yes;
        } catch (const CLI::ParseError& mistake) {
            return print(error_for(mistake, first), Form::text, out, errors);
        }
        if (const CLI::Option& file = *program_.get_option("FILE"); action_ && !file.empty()) {
            return print(fail(R"("{}" stands before the subcommand, which must come first)", file.results().front()),
                         Form::text, out, errors);
        }
        request_.game_options = game_options_given(program_);
        if (action_ && request_.game_folder.empty() && !names_game_folder_) { // The window remembers the user's choice.
            request_.game_folder = map_kinds().first_game_folder(platform::game_installs());
        }
        request_.is_interactive = !action_; // The window offers the others.
        route_.json = json_;
        Result<Answer> answer = action_ ? action_() : run_window(map_kinds(), request_).map([] { return Answer{}; });
        return print(std::move(answer), json_ ? Form::json : Form::text, out, errors);
    }

private:
    tl::unexpected<Error> error_for(const CLI::ParseError& mistake, const std::string& first_argument) const {
        if (!program_.get_subcommands().empty()) {
            return fail("{} (see fairway {} --help)", mistake.what(), program_.get_subcommands().front()->get_name());
        }
        // A misspelt subcommand is taken for the window's file, and the parser then blames what follows it.
        const bool is_word =
            std::ranges::all_of(lower_case(first_argument), [](char letter) { return letter >= 'a' && letter <= 'z'; });
        std::error_code unreadable;
        if (is_word && !std::filesystem::exists(first_argument, unreadable) &&
            dynamic_cast<const CLI::ExtrasError*>(&mistake) != nullptr) {
            return fail(R"(no subcommand "{}" (see fairway --help))", first_argument);
        }
        return fail("{} (see fairway --help)", mistake.what());
    }

    void show_audit_progress(std::size_t done, std::size_t total) const {
        if (shows_progress_ && total > 1) {
            const std::string line = fmt::format("Audited {} of {}", done, total);
            // The line is erased with spaces, since not every console knows the escape sequence for erasing.
            std::cerr << '\r' << (done < total ? line : std::string(line.size(), ' ') + '\r') << std::flush;
        }
    }

    void add_open_options(CLI::App& command) {
        const auto set_game_folder = [this](const std::string& folder) {
            request_.game_folder = folder;
            names_game_folder_ = true;
        };
        command
            .add_option_function<std::string>(
                "--game-data", set_game_folder,
                "A game folder, whose files override the built-in facts; also FAIRWAY_GAME_DATA")
            ->type_name("DIR")
            ->group(warcraft_group);
        command
            .add_option("--map", request_.map_name, "Which map to open, of a campaign or a folder that holds several")
            ->type_name("NAME")
            ->group(warcraft_group);
        add_parsed(command, "--script", request_.script_seconds, "SECONDS|off",
                   fmt::format("off, or seconds from 0 to {}", scenario::ScriptSettings::most_seconds),
                   parse_script_seconds)
            ->description("Run the map's script for this long, or not at all; a map that relies on it is run for 5")
            ->group(warcraft_group);
        add_choice(command, "--rules", request_.rules, scenario::rules_names)
            ->description("contract (the default), or retail for the game's own movement rules")
            ->group(warcraft_group);
        add_parsed(command, "--without", request_.without, "A,B",
                   "a list from " + scenario::object_class_names.listed(), parse_classes)
            ->description("Leave out these objects: " + scenario::object_class_names.listed())
            ->group(warcraft_group);
        add_file(command, "--import", request_.imports,
                 "Add objects and units from a table with the columns type,x,y and optionally name; may be repeated")
            ->type_name("FILE")
            ->allow_extra_args(false)
            ->group(warcraft_group);
        add_arrangement(command, request_.arrangement);
    }

    void add_state_options(CLI::App& command) {
        add_entities(command, request_.entities);
        add_changes(command, request_.changes);
    }

    CLI::App& add_plain_command(const std::string& name, const std::string& summary, const std::string& example,
                                std::function<Result<Answer>()> action) {
        CLI::App& command = *program_.add_subcommand(name, summary);
        command.footer(fmt::format("Example: fairway {} {}", name, example));
        command.callback([this, action = std::move(action)] { action_ = action; });
        command.add_flag("--json", json_, "Print one JSON document");
        return command;
    }

    /// Adds a subcommand that opens maps.
    CLI::App& add_command(const std::string& name, const std::string& summary, const std::string& example,
                          std::function<Result<Answer>()> action) {
        CLI::App& command = add_plain_command(name, summary, example, std::move(action));
        add_open_options(command);
        return command;
    }

    /// Adds a subcommand that opens a single map and passes it to `answer_for`.
    CLI::App& add_map_command(const std::string& name, const std::string& summary, const std::string& example,
                              std::function<Result<Answer>(const workspace::OpenedMap&)> answer_for) {
        CLI::App& command =
            add_command(name, summary, example, [this, answer_for = std::move(answer_for)]() -> Result<Answer> {
                const Result<workspace::OpenedMap> opened = map_kinds().open(request_);
                if (!opened) {
                    return fail(opened.error());
                }
                Result<Answer> answer = answer_for(*opened);
                if (!answer) {
                    return fail_in(request_.location, answer.error());
                }
                answer->state_completeness(workspace::incomplete_notice(opened->map));
                return answer;
            });
        add_file(command, "MAP", request_.location, map_help)->required();
        return command;
    }

    /// Adds a subcommand that every kind of map implements, through its `MapKind`.
    template <typename Handler, typename Options>
    CLI::App& add_shared_command(const std::string& name, const std::string& summary, const std::string& example,
                                 Handler MapKind::* handler, const Options& options) {
        return add_map_command(name, summary, example, [this, handler, &options](const workspace::OpenedMap& opened) {
            return (map_kinds().of(opened.map).*handler)(opened, request_, options);
        });
    }

    /// Adds a subcommand that applies only to the maps of `game`.
    template <typename Handler, typename Options>
    CLI::App& add_game_command(scenario::Game game, const std::string& name, const std::string& summary,
                               const std::string& example, Handler handler, const Options& options) {
        CLI::App& command = add_map_command(
            name, summary, example,
            [this, game, name, handler, &options](const workspace::OpenedMap& opened) -> Result<Answer> {
                if (workspace::game_of(opened.map) != game) {
                    return fail("{} does not apply to {}", name, map_kinds().of(opened.map).name);
                }
                return handler(opened, request_, options);
            });
        hide_group(command, game == scenario::Game::ufo ? warcraft_group : ufo_group);
        return command;
    }

    void add_info() {
        CLI::App& command =
            add_shared_command("info", "Describe a map", "sample:harbour --objects", &MapKind::info, info_);
        command.add_flag("--objects", info_.objects, "List the placed objects")->group(warcraft_group);
        command.add_flag("--regions", info_.regions, "List the map's regions, each of which can be a point: @NAME")
            ->group(warcraft_group);
        command.add_flag("--types", info_.types, "List the unit types")->group(warcraft_group);
        add_state_options(command);
    }

    void add_cell() {
        CLI::App& command = add_shared_command("cell", "Say who may stand on a cell, and why",
                                               "sample:harbour --at -640,1440", &MapKind::cell, cell_);
        add_point(command, "--at", cell_.at)->description("The point, in world units; or a UFO:AI cell")->required();
        add_cells_flag(command, cell_.cells);
        command
            .add_option("--build", cell_.build,
                        "Also say whether a building of this type, such as hhou, can be built there")
            ->type_name("TYPE")
            ->group(warcraft_group);
        add_actor(command, cell_.mover);
        add_state_options(command);
    }

    void add_route_options(CLI::App& command) {
        add_mover(command, route_.mover);
        add_point(command, "--from", route_.from)->description("The start, in world units; or a UFO:AI cell");
        CLI::Option* to = add_point(command, "--to", route_.to)->description("The goal");
        command
            .add_option("--to-object", route_.to_object,
                        "In place of --to: approach an object, such as unit:12, to a gap of 100")
            ->type_name("ID")
            ->excludes(to)
            ->group(warcraft_group);
        command.add_flag("--no-gates", route_.no_gates, "Take no way gates")->group(warcraft_group);
        command.add_flag("--game", route_.game, "Also say what the game's planner does; exit with 1 if it gets lost")
            ->group(warcraft_group);
        add_cells_flag(command, route_.cells);
        add_actor(command, route_.mover);
        add_state_options(command);
    }

    void add_route() {
        CLI::App& command =
            add_shared_command("route", "Find the cheapest route for a mover",
                               "sample:harbour --move float --from -2432,-192 --to 3008,384", &MapKind::route, route_);
        add_route_options(command);
        add_file(command, "--queries", route_.queries,
                 "In place of --from and --to: answer a table of from_x,from_y,to_x,to_y[,move,radius], or a "
                 "Moving AI .scen; - reads standard input")
            ->type_name("FILE")
            ->excludes("--from", "--to", "--to-object")
            ->group(warcraft_group);
    }

    void add_explain() {
        add_route_options(add_shared_command("explain", "Say why a mover will not go somewhere, and what would let it",
                                             "sample:harbour --move float --from -2432,-192 --to -640,2200",
                                             &MapKind::explain, route_));
    }

    void add_reach() {
        CLI::App& command =
            add_game_command(scenario::Game::ufo, "reach", "Count the cells that a UFO:AI actor's time units reach",
                             "sample:depot --from 129,129,0 --budget 30", ufo_ui::reach, reach_);
        add_point(command, "--from", reach_.from)->description("The actor's cell")->required();
        add_budget(command, reach_.budget)->description("Time units; no limit by default");
        add_actor(command, reach_.mover);
        add_state_options(command);
    }

    static CLI::Option* add_budget(CLI::App& command, std::optional<int>& budget) {
        constexpr int largest_budget = 10'000; // As in a scenario.
        return add_whole_number(command, "--budget", budget, 0, largest_budget)->type_name("TU")->group(ufo_group);
    }

    void add_leaks() {
        CLI::App& command = add_game_command(
            scenario::Game::warcraft, "leaks", "List every gap in an area that is meant to be closed",
            "sample:harbour --move foot --inside -2432,1024 --outside 2880,704", warcraft_ui::leaks, leaks_);
        add_mover(command, leaks_.mover);
        add_point(command, "--inside", leaks_.inside)->description("A point in the area")->required();
        add_point(command, "--outside", leaks_.outside)->description("A point that must stay out of reach")->required();
        add_cells_flag(command, leaks_.cells);
    }

    void add_audit() {
        CLI::App& command =
            add_command("audit", "Find the pathing faults of one map, of many, or of all in a folder",
                        "sample:harbour --report audit.html", [this] {
                            return audit_maps(request_, audit_, [this](std::size_t done, std::size_t total) {
                                show_audit_progress(done, total);
                            });
                        });
        add_file(command, "MAP", audit_.maps, map_help)->required();
        add_parsed(command, "--off", audit_.off, "A,B", "a list", parse_list)->description("Switch these rules off");
        add_report_option(command, audit_.report);
    }

    void add_review() {
        add_report_option(add_game_command(scenario::Game::warcraft, "review",
                                           "Review a map's symmetry, starts, mines, creep camps and chokes",
                                           "sample:harbour --report review.html", warcraft_ui::review, review_),
                          review_.report);
    }

    void add_distances() {
        CLI::App& command = add_game_command(scenario::Game::warcraft, "distances",
                                             "Measure the ways between starts, mines, shops and ports",
                                             "sample:harbour -o distances.csv", warcraft_ui::distances, distances_);
        add_mover(command, distances_.mover);
        add_file(command, "-o,--output", distances_.output, "Also write the rows as a table")->type_name("FILE.csv");
    }

    void add_diff() {
        CLI::App& command =
            add_command("diff", "Say what changed between two versions of a Warcraft III map, and what follows",
                        "old.w3x new.w3x --report changes.html", [this] { return diff_maps(request_, diff_); });
        add_file(command, "OLD", request_.location, "The earlier version: a map, a scenario or a sample")->required();
        add_file(command, "NEW", diff_.newer, "The later version")->required();
        add_report_option(command, diff_.report);
        hide_group(command, ufo_group);
    }

    static void add_report_option(CLI::App& command, std::filesystem::path& report) {
        add_file(command, "--report", report, "Also write a self-contained page with pictures")->type_name("FILE.html");
    }

    void add_compare() {
        CLI::App& command = add_plain_command("compare", "Count and box the pixels in which two screenshots differ",
                                              "before.png after.png -o difference.png",
                                              [this] { return compare_screenshots(compare_); });
        add_file(command, "A", compare_.first, "A PNG or a JPEG")->required();
        add_file(command, "B", compare_.second, "Another")->required();
        add_picture_output(command, compare_.output, "Write a picture of the difference")->type_name("DIFF.png");
        add_number(command, "--threshold", compare_.threshold, 0, 1)
            ->description("How far apart colours may look; 0.1 by default, and 0 is exact");
        add_number(command, "--max-pixels", compare_.max_pixels, 0, 1e9)
            ->description("How many may differ; 0 by default");
        add_repeated(command, "--ignore", compare_.ignored, "X,Y,W,H", parse_box)
            ->description("Leave out a box, in pixels from the top left; may be repeated");
    }

    void add_patch() {
        CLI::App& command =
            add_command("patch", "Write a copy of the map with a scenario's changes, or write them as text",
                        "sample:harbour --as steps", [this] { return patch_scenario(request_, patch_); });
        add_file(command, "SCENARIO", request_.location, "The scenario whose objects and paint are written")
            ->required();
        add_file(command, "-o,--output", patch_.output, "The copy to write, or the file for the text")
            ->type_name("NEW");
        add_file(command, "--onto", patch_.onto, "Patch this newer save of the map, and skip what has changed in it")
            ->type_name("MAP");
        add_choice(command, "--as", patch_.form, patch::form_names)
            ->description("jass, lua or wurst for a script, or steps for the editor; a copy by default");
        command.add_flag("--replace", patch_.replace, "Replace an earlier copy");
        hide_group(command, ufo_group);
    }

    void add_export() {
        CLI::App& command =
            add_game_command(scenario::Game::warcraft, "export", "Write the painted pathing grid, or a picture of it",
                             "sample:harbour --layer static -o harbour.wpm", warcraft_ui::export_grid, export_);
        add_choice(command, "--layer", export_.layer, grid_layer_names)
            ->description("terrain (the default), or static for that with the objects stamped on it");
        add_file(command, "-o,--output", export_.output, "The .wpm or .png file to write")
            ->type_name("OUT")
            ->required();
    }

    void add_texture() {
        CLI::App& command =
            add_plain_command("texture", "Show a pathing texture as it is stamped, and whom it stops",
                              "my-wall.tga --facing 0", [this] { return warcraft_ui::inspect_texture(texture_); });
        add_file(command, "FILE", texture_.file, "A TGA or a PNG")->required();
        add_number(command, "--facing", texture_.facing, -limits::coordinate, limits::coordinate)
            ->description("Degrees; 270, the default, leaves it unturned");
        add_choice(command, "--rules", texture_.rules, scenario::rules_names)
            ->description("contract (the default), or retail to read the colours as the game does");
    }

    void add_regions() {
        add_mover(add_game_command(scenario::Game::warcraft, "regions",
                                   "List the areas that a mover cannot get between, way gates aside",
                                   "sample:harbour --move float", warcraft_ui::regions, regions_),
                  regions_.mover);
    }

    void add_render() {
        CLI::App& command = add_command("render", "Draw what the window would, without a display",
                                        "sample:harbour --view 3d --time 6 -o harbour.png",
                                        [this] { return render_picture(request_, render_); });
        add_file(command, "MAP", request_.location, map_help)->required();
        add_picture_output(command, render_.output, "The PNG file to write")->type_name("OUT.png")->required();
        add_parsed(command, "--size", render_.size, "WxH",
                   fmt::format("WxH, each from {} to {}", least_picture_side, limits::picture_side), parse_size)
            ->description("Pixels; 1600x900 by default");
        command.add_option("--bookmark", render_.bookmark, "Look from one of the scenario's bookmarks")
            ->type_name("NAME");
        add_choice(command, "--view", render_.view, scenario::projection_names)->description("top or 3d");
        add_point(command, "--center", render_.center)->description("The middle of the view");
        add_number(command, "--span", render_.span, 1, limits::coordinate)->description("World units across the view");
        add_parsed(command, "--overlay", render_.overlays, "A,B", "a list", parse_list)
            ->description("The overlays to show, such as pathing, routes, bridges, heights, regions, clearance, reach "
                          "and grid; or none");
        add_mover(command, render_.mover);
        CLI::Option* from =
            add_point(command, "--from", render_.from)->description("Where the route probe starts; needs --to");
        from->needs(add_point(command, "--to", render_.to)->description("Where the route probe ends")->needs(from));
        add_cells_flag(command, render_.cells);
        add_number(command, "--time", render_.time, 0, limits::seconds)
            ->description("Seconds into the scenario, or on a UFO:AI map time units");
        command.add_flag("--panels", render_.panels, "Include the window's panels");
        add_whole_number(command, "--level", render_.level, 0, ufo::top_level)
            ->description("The highest level to show")
            ->group(ufo_group);
        add_budget(command, render_.budget)->description("Time units, for the reach overlay");
        add_actor(command, render_.mover);
        add_state_options(command);
    }

    void add_run() {
        CLI::App& command =
            add_command("run", "Simulate scenarios and judge their checks", "sample:strait --junit results.xml",
                        [this] { return run_scenarios(request_, run_); });
        add_file(command, "SCENARIO", run_.scenarios, "Scenario files or samples")->required();
        add_number(command, "--seconds", run_.seconds, 0, limits::seconds)
            ->description("Stop then, if all is not at rest; 600 by default");
        add_file(command, "--trace", run_.trace, "Write a row for each unit and tick")->type_name("FILE.csv");
        add_file(command, "--junit", run_.junit, "Write the checks as JUnit XML")->type_name("FILE.xml");
        command.add_flag("--map-only", run_.map_only, "Judge every check without the scenario's objects and paint")
            ->group(warcraft_group);
        command.add_flag("--update", run_.update, "Accept the pictures that screenshot checks draw");
        add_entities(command, request_.entities);
    }

    CLI::App program_{"fairway inspects map pathing: where units can go, and why not.", "fairway"};
    std::function<Result<Answer>()> action_;
    bool names_game_folder_ = false; ///< An empty name asks for the built-in facts.
    OpenRequest request_{.game_folder = platform::from_environment("FAIRWAY_GAME_DATA")};
    bool shows_progress_ = false;
    bool json_ = false;
    InfoOptions info_;
    CellOptions cell_;
    RouteOptions route_;
    ReachOptions reach_;
    RegionsOptions regions_;
    LeaksOptions leaks_;
    AuditOptions audit_;
    ReviewOptions review_;
    DistancesOptions distances_;
    DiffOptions diff_;
    RenderOptions render_;
    CompareOptions compare_;
    warcraft_ui::PatchOptions patch_;
    ExportOptions export_;
    TextureOptions texture_;
    RunOptions run_;
};

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    try {
        return static_cast<int>(CommandLine().run(std::move(arguments), out, errors));
    } catch (const std::exception& trouble) {
        return static_cast<int>(print(fail(error_from(trouble)), Form::text, out, errors));
    }
}

} // namespace fairway::app
