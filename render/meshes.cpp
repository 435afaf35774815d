#include "render/meshes.hpp"

#include <numbers>

namespace fairway::render {

Mesh lathe(int sides, std::initializer_list<Ring> rings) {
    const auto corner = [sides](const Ring& ring, int index) {
        const float angle =
            2 * std::numbers::pi_v<float> * (static_cast<float>(index) + ring.twist) / static_cast<float>(sides);
        return ModelPoint{ring.radius * std::cos(angle), ring.radius * std::sin(angle), ring.z};
    };
    Mesh mesh;
    for (const Ring* lower = rings.begin(); lower + 1 < rings.end(); ++lower) {
        const Ring& upper = lower[1];
        for (int side = 0; side < sides && upper.z >= lower->z; ++side) {
            if (lower->radius > 0) {
                mesh.push_back({corner(*lower, side), corner(*lower, side + 1), corner(upper, side)});
            }
            if (upper.radius > 0) {
                mesh.push_back({corner(*lower, side + 1), corner(upper, side + 1), corner(upper, side)});
            }
        }
    }
    return mesh;
}

Mesh mesh_of(Shape shape, Detail detail) {
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    const bool fine = detail == Detail::fine;
    switch (shape) {
    case Shape::tree:
        return fine ? lathe(7, {{1.05F, 0.06F}, {0, 0.66F}, {0.8F, 0.34F, 0.5F}, {0, 0.86F}, {0.52F, 0.6F}, {0, 1}})
                    : lathe(4, {{1.25F, 0}, {0, 1}});
    case Shape::boulder:
        return fine ? lathe(6, {{1.1F, 0}, {1.05F, 0.7F, 0.5F}, {0.6F, 0.95F, 1}, {0, 1}})
                    : lathe(4, {{1.3F, 0}, {0.8F, 0.9F}, {0, 1}});
    case Shape::roof: return lathe(4, {{diagonal * 1.06F, 0, 0.5F}, {0, 1}});
    case Shape::box: break;
    }
    return lathe(4, {{diagonal, 0, 0.5F}, {diagonal, 1, 0.5F}, {0, 1}});
}

} // namespace fairway::render
