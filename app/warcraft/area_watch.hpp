#pragma once

#include "app/window/latest_job.hpp"
#include "render/scene.hpp"
#include "warcraft/route.hpp"

namespace fairway::app::warcraft_ui {

struct AreaWish {
    warcraft::LayerPointer layer;
    warcraft::MovePolicy policy;
    std::optional<Cell> start; ///< With it, the reach from there; without it, the regions.
    double speed = 0;          ///< World units a second.

    bool operator==(const AreaWish&) const = default;
};

struct WatchedAreas {
    AreaWish wish;
    std::shared_ptr<const render::Areas> areas; ///< Null if the start is no legal node.
    std::vector<routing::Regions::Summary> regions;
    std::shared_ptr<const routing::DistanceField> field;
    double band_seconds = 0;
};

/// Keeps the regions or the reach overlay up to date in the background.
class AreaWatch {
public:
    explicit AreaWatch(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Once a frame. It asks again only if something has changed.
    void watch(const std::optional<AreaWish>& wish);

    const WatchedAreas& shown() const { return shown_; }
    bool is_busy() const { return job_.is_busy(); }

private:
    std::optional<AreaWish> wish_;
    WatchedAreas shown_;
    LatestJob<WatchedAreas> job_;
};

} // namespace fairway::app::warcraft_ui
