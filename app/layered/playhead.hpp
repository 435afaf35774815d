#pragma once

#include "layered/actor.hpp"

namespace fairway::app::layered_ui {

/// Counts time units. At the end of a play it waits without being paused, so that a new order sets things going again.
class Playhead {
public:
    double position() const { return position_; }
    layered::TimeUnits now() const { return static_cast<layered::TimeUnits>(position_); }
    bool is_at_end() const { return now() == end_; }
    bool is_running() const { return !paused_ && !is_at_end(); }

    void set_end(layered::TimeUnits end) {
        end_ = end;
        move_to(position_);
    }
    void advance(double seconds) { move_to(paused_ ? position_ : position_ + seconds * time_units_a_second); }
    void pause_at(double time) {
        move_to(time);
        paused_ = true;
    }
    void play_from(double time) {
        move_to(time);
        paused_ = false;
    }
    /// Play, pause, or at the end play again from the start.
    void toggle() {
        paused_ = is_running();
        position_ = is_at_end() ? 0 : position_;
    }

private:
    static constexpr double time_units_a_second = 12;

    void move_to(double time) { position_ = std::clamp<double>(time, 0, end_); }

    double position_ = 0;
    layered::TimeUnits end_ = 0;
    bool paused_ = false;
};

} // namespace fairway::app::layered_ui
