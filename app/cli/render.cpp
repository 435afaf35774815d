#include "app/cli/subcommands.hpp"
#include "app/window/gl_backend.hpp"
#include "app/window/shell.hpp"
#include "render/gl/offscreen.hpp"

namespace fairway::app {
namespace {

/// Waits for background work without letting any simulated time pass.
Result<void> finish_work(Shell& shell) {
    for (shell.update(0); shell.is_busy(); shell.update(0)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    const std::optional<Problem>& problem = shell.shared().problem;
    return problem ? fail("{}", problem->cause) : Result<void>();
}

Result<void> pose(Shell& shell, const RenderOptions& options) {
    scenario::View view = shell.desk().document()->scenario().view;
    view.projection = options.view.value_or(view.projection);
    view.span = options.span ? options.span : view.span;
    return shell.desk().inspector()->pose(options, view).map([&] { shell.shared().view.restore(view); });
}

Image draw_picture(Shell& shell, GlBackend& backend, GridSize size) {
    ImGui::GetIO().DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    backend.begin_frame(); // ImGui learns the sizes of things in one frame, and lays them out in the next.
    shell.draw(0);
    ImGui::EndFrame();
    backend.begin_frame();
    shell.draw(0);

    render::gl::Target target;
    target.begin({size.width, size.height}, 0);
    GlBackend::end_frame();
    target.finish();
    return target.read();
}

} // namespace

Result<Answer> render_picture(const Input& input, const RenderOptions& options) {
    if (const Result<void> context = render::gl::use_offscreen_context(); !context) {
        return fail(context.error());
    }
    // A picture with panels is the window on a display of that size: at 4K, a HiDPI one.
    GlBackend backend(
        options.panels ? static_cast<float>(std::max(1, std::min(options.size.width / 1600, options.size.height / 900)))
                       : 1);
    Shell shell({.input = input, .renderer = &backend.renderer(), .panels = options.panels});
    shell.desk().open(input.location);
    return finish_work(shell)
        .and_then([&] { return pose(shell, options); })
        .and_then([&] { return finish_work(shell); })
        .and_then([&] {
            return workspace::write_output(options.output, encode_png(draw_picture(shell, backend, options.size)));
        })
        .map([&] {
            Answer answer{.json = Json::object({{"file", options.output.string()},
                                                {"size", Json::list({options.size.width, options.size.height})}}),
                          .warnings = shell.desk().inspector()->status().warnings};
            answer.say("Wrote {} ({} x {})", one_line(options.output.string()), options.size.width,
                       options.size.height);
            return answer;
        });
}

} // namespace fairway::app
