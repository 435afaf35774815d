#pragma once

#include "app/ui/latest_job.hpp"
#include "scenario/history.hpp"
#include "scenario/validation.hpp"

namespace fairway::app {

/// Keeps the result of a scenario up to date on a worker thread, as the user edits. It never touches the undo history:
/// an edit that cannot be evaluated stays, and the last good result is shown with an error until the user mends it.
template <typename Evaluated>
class ScenarioEvaluator {
public:
    using Pointer = std::shared_ptr<const Evaluated>;
    using Work = std::function<Result<Pointer>(const scenario::History::Snapshot&, const std::stop_token&)>;

    /// `first` is the result of the scenario as `history` has it now.
    ScenarioEvaluator(const scenario::History& history, Pointer first, std::function<void()> wake)
        : history_(history), requested_(history.current()), last_good_(std::move(first)), job_(std::move(wake)) {}

    const Pointer& last_good() const { return last_good_; }
    /// Why the latest evaluation failed; empty if it did not.
    const std::string& error() const { return error_; }
    /// True from `restart` until the next good result. Meanwhile an evaluation must not reuse any part of `last_good`.
    bool has_restarted() const { return has_restarted_; }
    bool needs_request() const { return requested_ != history_.current(); }
    bool is_busy() const { return needs_request() || job_.is_busy(); }

    /// Collects a finished evaluation. Returns whether there is a new good result.
    bool take_result() {
        std::optional<Result<Pointer>> result = job_.take();
        if (job_.take_failure()) {
            error_ = out_of_memory;
        }
        if (!result) {
            return false;
        }
        if (!*result) {
            error_ = result->error().message;
            return false;
        }
        last_good_ = std::move(**result);
        error_.clear();
        has_restarted_ = false;
        return true;
    }

    /// Runs `work` on the worker thread, with the scenario as it is now.
    void request(Work work) {
        requested_ = history_.current();
        job_.request([work = std::move(work), snapshot = requested_](const std::stop_token& stop) {
            return check_counts(*snapshot).and_then([&] { return work(snapshot, stop); });
        });
    }

    /// Forces a new evaluation. Call it when something besides the scenario has changed, such as one of its files.
    void restart() {
        job_.cancel();
        requested_ = nullptr;
        has_restarted_ = true;
    }

private:
    const scenario::History& history_;
    scenario::History::Snapshot requested_;
    Pointer last_good_;
    std::string error_;
    bool has_restarted_ = false;
    LatestJob<Result<Pointer>> job_;
};

} // namespace fairway::app
