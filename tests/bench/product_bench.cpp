#include "app/platform/platform.hpp"
#include "bench/harness.hpp"
#include "render/scene_renderer.hpp"
#include "render/warcraft/scenery.hpp"
#include "render/warcraft/terrain.hpp"

#include <glad/gl.h>

// Frames and loading: what the window's fluency rests on.
namespace fairway::bench {
namespace {

/// The whole map in the default window's view, with the camera moving so that every frame is drawn.
Round frames(const char* file, render::Projection projection) {
    const Result<void> context = app::platform::use_offscreen_context();
    require(context.has_value(), context ? "" : context.error().message);
    const warcraft::LayerPointer layer = open_layer(data_path(fmt::format("maps/warcraft3/{}", file)));
    const auto scene = render::build_scene(*layer, render::bake_terrain(layer->map()));
    const render::ScreenSize size{1064, 668};
    const auto camera = std::make_shared<render::Camera>(
        render::framing({.projection = projection}, size, layer->map().bounds(), scene->terrain->sea_level));
    auto draw = [=, renderer = std::make_shared<render::SceneRenderer>()] {
        camera->focus.at.x += 1;
        renderer->draw(render::SceneRenderer::Picture::view, scene, {*camera, size}, {},
                       render::SceneRenderer::Motion::moving);
        glFinish();
        return std::size_t{1};
    };
    draw(); // Uploads the scene, and compiles the shaders.
    return draw;
}

/// An item is 1,024 cells.
Round loading(const char* file) {
    const std::string path = data_path(fmt::format("maps/warcraft3/{}", file));
    return [path] { return open_layer(path)->grid().size().area() / 1024; };
}

} // namespace

void add_product_benchmarks() {
    for (const auto& [projection, target] :
         {std::pair(render::Projection::top, "1.5 at most"), {render::Projection::perspective, "2 at most"}}) {
        const std::string name = fmt::format("frame/{}/", scenario::projection_names[projection]);
        for (const char* file : {"two-rivers.w3x", "mcfc"}) {
            add_benchmark(name + file, [file, view = projection] { return frames(file, view); }, Clock::process);
        }
        add_ratio(fmt::format("A frame ({}) of mcfc against one of two-rivers", scenario::projection_names[projection]),
                  target, {{name + "mcfc", name + "two-rivers.w3x"}});
    }
    for (const char* file : {"risk-europe", "mcfc"}) {
        add_benchmark(fmt::format("load/{}", file), [file] { return loading(file); });
    }
    add_ratio("Loading 1,024 cells of mcfc against risk-europe", "about 1 or less",
              {{"load/mcfc", "load/risk-europe"}});
}

} // namespace fairway::bench
