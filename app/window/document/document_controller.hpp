#pragma once

#include "app/game/map_kind.hpp"
#include "app/ui/file_dialog.hpp"
#include "app/ui/latest_job.hpp"
#include "app/window/document/map_chooser.hpp"
#include "app/window/document/reloader.hpp"
#include "app/window/document/save_queue.hpp"
#include "app/window/document/user_state.hpp"
#include "app/window/inspector/inspector.hpp"

namespace fairway::app {

/// Opens, saves and recovers the document. It loads in the background, and asks before any work would be lost.
class DocumentController {
public:
    /// `settings` apply to every map that is opened. An empty `state_folder` remembers nothing.
    DocumentController(WindowContext& window, OpenRequest settings, const std::filesystem::path& state_folder,
                       platform::SystemDialog system_dialog = {});

    /// Both are null until a map has been opened.
    workspace::Document* document() const { return document_.get(); }
    Inspector* inspector() const { return inspector_.get(); }
    const UserState& user() const { return user_; }
    const std::vector<std::string>& recent() const { return user_.recent(); }
    bool is_loading() const { return loading_.is_busy(); }
    bool is_busy() const { return is_loading() || saving_.is_busy() || reloader_.is_busy(); }
    const OpenRequest& settings() const { return settings_; }
    /// The scenario's view, as the user is looking now.
    scenario::View present_view() const;
    bool has_quit() const { return quit_; }

    /// `open` and `quit` first ask the user if unsaved work would be lost. `quit` also waits for files that are being
    /// written.
    void open(const std::string& location);
    void quit();
    /// Shows the dialog for opening a file.
    void browse();
    /// Unless the user has chosen a game folder or the built-in data, uses the first of `installs` that can be read. If
    /// none can, it says once what to extract.
    void look_for_game(std::span<const std::filesystem::path> installs);
    /// Offers to recover the unsaved work of a window that crashed, if there is any.
    void offer_recovery();

    /// Call once a frame. Collects a finished load, and keeps a safety copy of unsaved work.
    void update();
    /// Frees what memory it can, and brings the safety copy up to date. Nothing else may be called afterwards.
    void close_in_emergency();
    void add_actions(MenuActions& actions);
    /// Draws the dialog that is waiting for the user, if any. Returns whether there is one.
    bool draw_dialog();
    /// Closes that dialog as its Cancel button would.
    void dismiss_dialog();

private:
    /// The files that the open document was read from.
    std::vector<std::filesystem::path> open_sources() const;
    struct Loaded {
        std::unique_ptr<workspace::Document> document;
        InspectorFactory make_inspector;
        std::function<void(workspace::Document&)> on_open;
        /// If there are any, nothing has been loaded, and the user must first choose among them.
        std::vector<workspace::ListedMap> choices;
    };
    struct PromptButton {
        std::string label;
        std::string tip;
        std::function<void()> action;
    };
    struct Prompt {
        std::string title;
        std::string text;
        std::vector<PromptButton> buttons; ///< The first is the recommended one.
    };
    struct Stage {
        void set(std::string_view next, float share_done) {
            const std::scoped_lock lock(mutex);
            name = next;
            share = share_done;
        }

        std::mutex mutex;
        std::string name = "Opening";
        float share = 0;
    };

    void load(const std::string& location, std::function<void(workspace::Document&)> on_open = {});
    void install(Loaded loaded);
    void report_saved_files();
    void keep_safety_copy();
    void after_offering_to_save(std::function<void()> then);
    void save(bool ask_where, const std::function<void()>& then = {});
    void write(const std::filesystem::path& path, const std::function<void()>& then);
    void use_game_folder(const std::filesystem::path& folder);
    std::filesystem::path nearby_folder() const;

    void add_open_actions(MenuActions& actions);
    void add_save_actions(MenuActions& actions);
    void add_game_folder_actions(MenuActions& actions);
    void show_system_dialog();
    void draw_problem();
    void draw_prompt();
    void draw_map_chooser();
    void draw_loading();

    WindowContext& window_;
    OpenRequest settings_;
    UserState user_;
    std::unique_ptr<workspace::Document> document_;
    std::unique_ptr<Inspector> inspector_; ///< Refers to the document, so it must be destroyed first.
    scenario::History::Snapshot last_copied_;
    platform::SystemDialog system_dialog_;
    std::optional<FileDialog> file_dialog_;
    std::optional<Prompt> advice_; ///< Shown once nothing else is waiting for the user.
    std::optional<Prompt> prompt_;
    std::optional<MapChooser> map_chooser_;
    std::string loading_name_;
    std::shared_ptr<Stage> stage_;
    LatestJob<Result<Loaded>> loading_;
    SaveQueue saving_; ///< For reports, exports and screenshots.
    Reloader reloader_;
    bool quits_after_saving_ = false;
    bool quit_ = false;
};

} // namespace fairway::app
