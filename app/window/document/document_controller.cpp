#include "app/window/document/document_controller.hpp"

#include "app/platform/platform.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "scenario/scenario_file.hpp"
#include "workspace/output.hpp"

namespace fairway::app {
namespace {

namespace fs = std::filesystem;
using workspace::Document;

bool is_sample(std::string_view location) {
    return location.starts_with(scenario::sample_prefix);
}

std::string map_name_in(const fs::path& scenario_file) {
    const Result<scenario::ScenarioFile> read = read_file(scenario_file).and_then([&](const Bytes& text) {
        return scenario::read_scenario(as_text(text), scenario_file.parent_path());
    });
    if (!read || read->scenario.map.path.empty()) {
        return "a map";
    }
    return read->scenario.map.name.empty() ? name_of(read->scenario.map.path) : read->scenario.map.name;
}

std::string saved_message(const Document& document) {
    return "Saved " + document.title();
}

} // namespace

DocumentController::DocumentController(WindowContext& window, OpenRequest settings, const fs::path& state_folder,
                                       platform::SystemDialog system_dialog)
    : window_(window), settings_(std::move(settings)), user_(state_folder, platform::this_process()),
      system_dialog_(std::move(system_dialog)), loading_(window.wake), saving_(window.wake), reloader_(window) {
    window_.ask_for_file = [this](FileDialog::Request request) {
        request.suggestion = nearby_folder() / request.suggestion;
        std::ranges::copy(open_sources(), std::back_inserter(request.inputs));
        if (!request.check) {
            request.check = [inputs = request.inputs](const fs::path& path) {
                return workspace::check_may_write(path, inputs);
            };
        }
        file_dialog_.emplace(std::move(request));
    };
    window_.undo = [this] {
        document_->history().undo();
        window_.status_message.clear(); // It may be about the very edit that is taken back.
    };
    window_.save_in_background = [this](const fs::path& path, std::function<Result<void>()> write) {
        window_.status_message = "Writing " + path.filename().string();
        saving_.add(path, [path, sources = open_sources(), write = std::move(write)] {
            return workspace::check_is_no_input(path, sources).and_then(write);
        });
    };
    if (std::error_code gone; settings_.game_folder.empty() && fs::is_directory(user_.game_folder(), gone)) {
        settings_.game_folder = user_.game_folder();
    }
}

std::vector<fs::path> DocumentController::open_sources() const {
    return document_ ? sources_of(document_->snapshot()) : std::vector<fs::path>{};
}

void DocumentController::open(const std::string& location) {
    after_offering_to_save([this, location] { load(location); });
}

void DocumentController::quit() {
    quits_after_saving_ = saving_.is_busy();
    if (quits_after_saving_) {
        window_.status_message = "Quitting as soon as every file is written";
        return;
    }
    after_offering_to_save([this] {
        user_.drop_copy();
        quit_ = true;
    });
}

void DocumentController::browse() {
    file_dialog_.emplace(
        FileDialog::Request{.title = "Open a map or a scenario",
                            .verb = "Open",
                            .extensions = {".w3x", ".w3m", ".w3n", ".wpm", ".map", ".bsp", ".ump", ".json"},
                            .suggestion = nearby_folder(),
                            .accept = [this](const fs::path& path) { open(path.string()); }});
}

void DocumentController::offer_recovery() {
    const std::optional<fs::path> orphan = user_.orphaned_copy(platform::is_another_running_process);
    if (!orphan) {
        return;
    }
    const auto discard = [copy = *orphan] {
        std::error_code absent;
        fs::remove(copy, absent);
    };
    const auto adopt = [this, discard](Document& document) {
        document.detach();
        if (user_.protect(document, document.scenario().view)) {
            discard();
        }
    };
    prompt_ = {"Recover unsaved work?",
               fmt::format("fairway was last closed without saving, and kept a copy of your work on {}.",
                           map_name_in(*orphan)),
               {{"Recover", "Open the copy", [this, copy = *orphan, adopt] { load(copy.string(), adopt); }},
                {"Discard", "Delete the copy", discard},
                {"Later", "Keep the copy, and ask again next time"}}};
}

void DocumentController::update() {
    if (std::optional<Result<Loaded>> result = loading_.take()) {
        if (*result && !(*result)->choices.empty()) {
            map_chooser_.emplace(loading_name_, std::move((*result)->choices));
        } else if (*result) {
            install(std::move(**result));
        } else {
            window_.problem = {
                "Cannot open " + loading_name_, result->error().message,
                "fairway opens Warcraft III maps and campaigns (.w3x, .w3m, .w3n or a folder), bare .wpm grids, "
                "UFO:AI maps (.bsp or .ump) and its own scenarios."};
        }
    }
    report_saved_files();
    if (!window_.problem && has_run_out_of_memory.exchange(false)) {
        window_.problem = {"Out of memory", "fairway ran out of memory, so what it was working out is missing.",
                           "Your work is still open. Save it, close other programs, and open it again."};
    }
    if (advice_ && !prompt_ && !is_loading()) {
        prompt_ = std::exchange(advice_, std::nullopt);
    }
    if (document_) {
        reloader_.update(*document_, *inspector_, settings_.game_folder);
        keep_safety_copy();
    }
}

void DocumentController::close_in_emergency() {
    inspector_.reset();
    if (document_) {
        // If this fails too, the copy from before the last edit is still there.
        fits_in_memory([this] { static_cast<void>(user_.protect(*document_, document_->scenario().view)); });
    }
}

void DocumentController::report_saved_files() {
    for (const auto& [path, written] : saving_.take_outcomes()) {
        window_.status_message = written ? "Wrote " + path.string() : "";
        if (written) {
            continue;
        }
        quits_after_saving_ = false; // The user must get to see the error.
        if (window_.problem) {
            window_.problem->cause += "\n" + written.error().message;
        } else {
            window_.problem = {"Cannot write the file", written.error().message, "Nothing was replaced."};
        }
    }
    if (quits_after_saving_ && !saving_.is_busy()) {
        quit();
    }
}

void DocumentController::keep_safety_copy() {
    // Not in the middle of a drag, which edits in every frame.
    if (!quit_ && document_->history().current() != last_copied_ && !ImGui::IsAnyMouseDown()) {
        last_copied_ = document_->history().current();
        if (document_->history().has_unsaved_edits() && window_.status_message == saved_message(*document_)) {
            window_.status_message.clear();
        }
        if (const Result<void> kept = user_.protect(*document_, present_view()); !kept) {
            window_.lasting_message = "No safety copy: " + kept.error().message;
        }
    }
}

void DocumentController::load(const std::string& location, std::function<void(Document&)> on_open) {
    OpenRequest request = settings_;
    request.location = location;
    // The other command-line options apply only to the first map.
    settings_ = {.game_folder = request.game_folder, .without = request.without, .is_interactive = true};
    loading_name_ = name_of(location);
    stage_ = std::make_shared<Stage>();
    loading_.cancel();
    loading_.request([&kinds = window_.kinds, request, on_open = std::move(on_open), stage = stage_,
                      wake = window_.wake](const std::stop_token& stop) -> Result<Loaded> {
        const Progress progress{stop, [&](std::string_view name, float share) {
                                    stage->set(name, share);
                                    wake();
                                }};
        if (request.is_interactive && request.map_name.empty()) {
            if (std::vector<workspace::ListedMap> maps = workspace::several_maps_at(request.location); !maps.empty()) {
                return Loaded{.choices = std::move(maps)};
            }
        }
        Result<workspace::OpenedMap> opened = kinds.open(request, progress);
        if (!opened) {
            return fail(opened.error());
        }
        auto document = std::make_unique<Document>(std::move(*opened));
        Result<InspectorFactory> factory = kinds.of(document->opened().map).prepare(*document, request, progress);
        if (!factory) {
            return fail_in(request.location, factory.error());
        }
        if (!request.imports.empty() || !request.changes.empty()) {
            document->history().mark_unsaved();
        }
        return Loaded{std::move(document), std::move(*factory), on_open};
    });
}

void DocumentController::install(Loaded loaded) {
    inspector_.reset();
    reloader_.forget();
    document_ = std::move(loaded.document);
    window_.status_message.clear();
    window_.lasting_message.clear();
    window_.mode = WindowMode::map;
    const std::string location = document_->opened().location;
    if (loaded.on_open) {
        loaded.on_open(*document_);
    } else if (!is_sample(location)) {
        user_.add_recent(normal_path(absolute_path(location)).string());
    }
    inspector_ = loaded.make_inspector(*document_, window_);
    window_.map_view.reset(
        inspector_->scene()->terrain, [this](WorldPoint point) { return inspector_->surface_height(point); },
        document_->scenario().view.camera);
}

void DocumentController::after_offering_to_save(std::function<void()> then) {
    // A file can be dropped while a dialog is open. That dialog's action is meant for the old document, so close it.
    file_dialog_.reset();
    prompt_.reset();
    map_chooser_.reset();
    window_.problem.reset();
    if (!document_ || !document_->history().has_unsaved_edits()) {
        then();
        return;
    }
    prompt_ = {"Save your changes?",
               fmt::format("The units, orders and edits on {} are not saved.", document_->title()),
               {{"Save", "Save the scenario, then go on", [this, then] { save(false, then); }},
                {"Don't save", "Go on, and lose the changes", then},
                {"Cancel", "Go back (Esc)"}}};
}

void DocumentController::save(bool ask_where, const std::function<void()>& then) {
    if (!ask_where && !document_->file().empty()) {
        write(document_->file(), then);
        return;
    }
    const std::string title = document_->title();
    const fs::path name = fs::path(is_sample(title) ? title.substr(scenario::sample_prefix.size()) : title).stem() +=
        ".json";
    file_dialog_.emplace(FileDialog::Request{FileDialog::Kind::save,
                                             "Save the scenario",
                                             "Save",
                                             {".json"},
                                             nearby_folder() / name,
                                             [this, then](const fs::path& path) { write(path, then); },
                                             {},
                                             [](const fs::path& path) { return workspace::check_may_write(path); }});
}

void DocumentController::write(const fs::path& path, const std::function<void()>& then) {
    const auto proceed = [this, path, then] {
        if (const Result<void> saved = document_->save_as(path, present_view()); !saved) {
            window_.problem = {"Cannot save", saved.error().message,
                               "Your work is still open. Try Save as, with another folder."};
            return;
        }
        user_.drop_copy();
        user_.add_recent(path.string());
        window_.status_message = saved_message(*document_);
        if (then) {
            then();
        }
    };
    if (!document_->opened().has_comments) {
        proceed();
        return;
    }
    prompt_ = {"Save without the comments?",
               R"(This scenario has comments, and saving drops them. Text under a "note" key is kept.)",
               {{"Save anyway", "Save, and drop the comments", proceed}, {"Cancel", "Go back (Esc)"}}};
}

void DocumentController::look_for_game(std::span<const fs::path> installs) {
    if (!settings_.game_folder.empty() || user_.has_chosen_game_folder() || installs.empty()) {
        return;
    }
    settings_.game_folder = window_.kinds.first_game_folder(installs);
    if (settings_.game_folder.empty()) {
        advice_ = {"fairway uses its own copy of the game's data",
                   window_.kinds.check_game_folder(installs.front()).error().message +
                       ". Until then, a few footprints are guesses.",
                   {{"Go on", "Use fairway's own game data, and do not say this again",
                     [this] { user_.set_game_folder({}); }}}};
    }
}

void DocumentController::use_game_folder(const fs::path& folder) {
    if (const Result<void> game = window_.kinds.check_game_folder(folder); !folder.empty() && !game) {
        window_.problem = {"Not a game folder", game.error().message,
                           "Without one, fairway uses its own copy of the game's data."};
        return;
    }
    const auto adopt = [this, folder] {
        settings_.game_folder = folder;
        user_.set_game_folder(folder);
    };
    if (document_) {
        window_.status_message = "Reading the map again";
        reloader_.read_again(*document_, folder, adopt);
    } else {
        adopt();
    }
}

scenario::View DocumentController::present_view() const {
    scenario::View view = document_->scenario().view;
    window_.map_view.store(view.camera);
    inspector_->store(view);
    return view;
}

fs::path DocumentController::nearby_folder() const {
    if (!recent().empty()) {
        return fs::path(recent().front()).parent_path();
    }
    std::error_code absent;
    return fs::is_directory(platform::maps_folder(), absent) ? platform::maps_folder() : ".";
}

} // namespace fairway::app
