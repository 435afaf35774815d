#pragma once

#include "sim/clock.hpp"

#include <algorithm>

namespace fairway::app::warcraft_ui {

/// The playhead. At the end of a run it waits without being paused, so that a new order sets things going again.
class Playback {
public:
    double speed = 1;

    sim::Tick tick() const { return static_cast<sim::Tick>(position_); }
    double seconds() const { return sim::seconds_at(tick()); }
    bool is_paused() const { return paused_; }
    bool is_running() const { return !paused_ && tick() < last_; }

    void set_last_tick(sim::Tick last) {
        last_ = last;
        position_ = std::min<double>(position_, last);
    }
    void advance(double seconds) {
        position_ = paused_ ? position_ : std::min<double>(position_ + seconds * speed / sim::tick_seconds, last_);
    }
    /// Pauses there.
    void seek(sim::Tick tick) {
        position_ = std::clamp(tick, 0, last_);
        paused_ = true;
    }
    /// Play, pause, or at the end play again from the start.
    void toggle() {
        paused_ = is_running();
        position_ = tick() == last_ ? 0 : position_;
    }

private:
    double position_ = 0; ///< Ticks.
    sim::Tick last_ = 0;
    bool paused_ = false;
};

} // namespace fairway::app::warcraft_ui
