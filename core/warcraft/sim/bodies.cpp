#include "warcraft/sim/bodies.hpp"

#include <utility>

namespace fairway::sim {

// OpenRealm's rule: half a cell of radius for each red pixel on the texture's diagonal.
std::optional<Body> body_of(const warcraft::StaticLayer& layer, warcraft::ObjectIndex index) {
    const warcraft::Object& object = layer.objects()[index];
    if (object.kind != warcraft::ObjectKind::structure || object.dead || object.removed) {
        return std::nullopt;
    }
    Body body{UnitOrObject::object(index), object.at, object.radius, warcraft::structure_domains};
    if (const PathingTexture* texture = object.living_texture.pixels.get()) {
        body.radius = 0;
        for (int pixel = 0; texture->contains({pixel, pixel}); ++pixel) {
            body.radius += (*texture)[{pixel, pixel}].has_all(red_pixel) ? cell_side / 2 : 0;
        }
    }
    return body;
}

BodyIndex::BodyIndex(const WorldRect& bounds)
    : origin_(bounds.south_west), list_of_bucket_({static_cast<int>(bounds.size().x / bucket_side) + 1,
                                                   static_cast<int>(bounds.size().y / bucket_side) + 1}) {}

void BodyIndex::add(const Body& body) {
    for (const Cell bucket : buckets_under(body.bounds())) {
        std::uint32_t& list = list_of_bucket_[bucket];
        if (list == 0 && unused_lists_.empty()) {
            lists_.emplace_back();
            list = static_cast<std::uint32_t>(lists_.size() - 1);
        } else if (list == 0) {
            list = unused_lists_.back();
            unused_lists_.pop_back();
        }
        lists_[list].push_back(body);
    }
}

void BodyIndex::remove(const Body& body) {
    for (const Cell bucket : buckets_under(body.bounds())) {
        std::vector<Body>& list = lists_[list_of_bucket_[bucket]];
        *std::ranges::find(list, body.owner, &Body::owner) = list.back();
        list.pop_back();
        if (list.empty()) {
            unused_lists_.push_back(std::exchange(list_of_bucket_[bucket], 0));
        }
    }
}

void BodyIndex::move(const Body& body, WorldPoint to) {
    Body moved = body;
    moved.at = to;
    const CellRect buckets = buckets_under(body.bounds());
    if (buckets != buckets_under(moved.bounds())) {
        remove(body);
        add(moved);
        return;
    }
    for (const Cell bucket : buckets) {
        std::ranges::find(lists_[list_of_bucket_[bucket]], body.owner, &Body::owner)->at = to;
    }
}

CellRect BodyIndex::buckets_along(int row, WorldPoint from, WorldPoint to, double margin) const {
    if (row > 0 && row + 1 < list_of_bucket_.size().height) {
        const auto crossing = [from, to](double y) {
            return between(from, to, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0));
        };
        const double bottom = origin_.y + row * bucket_side;
        from = crossing(bottom - margin);
        to = crossing(bottom + bucket_side + margin);
    }
    return CellRect::spanning({bucket_at({std::min(from.x, to.x) - margin, 0}).x, row},
                              {bucket_at({std::max(from.x, to.x) + margin, 0}).x, row});
}

} // namespace fairway::sim
