#include "app/window/shell/desktop.hpp"

#include "app/platform/platform.hpp"
#include "app/ui/gl_backend.hpp"
#include "app/window/shell/capture.hpp"
#include "app/window/shell/placement.hpp"
#include "app/window/shell/shell.hpp"
#include "base/escaping.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include "app/platform/glfw_errors.hpp"
#include "app/platform/system_dialog.hpp"

#include <cctype>

namespace fairway::app {
namespace {

static_assert(key::escape == GLFW_KEY_ESCAPE && key::remove == GLFW_KEY_DELETE && key::right == GLFW_KEY_RIGHT &&
              key::left == GLFW_KEY_LEFT && key::down == GLFW_KEY_DOWN && key::up == GLFW_KEY_UP &&
              key::page_up == GLFW_KEY_PAGE_UP && key::page_down == GLFW_KEY_PAGE_DOWN && key::home == GLFW_KEY_HOME &&
              key::f1 == GLFW_KEY_F1 && key::f12 == GLFW_KEY_F12);

// Design pixels.
constexpr GridSize usual_size{1600, 900};
constexpr GridSize least_size{1024, 576};

/// Frames are drawn for this long after the last input, so that tooltips appear and the 3D view smooths its edges.
constexpr double lingering_seconds = 0.7;
constexpr double lingering_frame_seconds = 0.05;

/// Calls a function when it goes out of scope.
template <void (*Finish)()>
struct Finally {
    Finally() = default;
    ~Finally() { Finish(); }
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
};

Shell& shell_of(GLFWwindow* window) {
    return *static_cast<Shell*>(glfwGetWindowUserPointer(window));
}

/// GLFW's codes are positions on a US keyboard, and Ctrl+Z must be wherever the user's Z is.
int key_as_labelled(int key, int scancode) {
    const char* label = glfwGetKeyName(key, scancode);
    const auto letter = static_cast<unsigned char>(label != nullptr ? label[0] : 0);
    return letter < 128 && std::isalpha(letter) != 0 ? std::toupper(letter) : key;
}

void listen(GLFWwindow* window, Shell& shell) {
    glfwSetWindowUserPointer(window, &shell);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
        if (action != GLFW_RELEASE) {
            shell_of(source).press({key_as_labelled(key, scancode), (modifiers & GLFW_MOD_CONTROL) != 0,
                                    (modifiers & GLFW_MOD_SHIFT) != 0});
        }
    });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        shell_of(source).receive({paths, paths + count});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* source) {
        glfwSetWindowShouldClose(source, GLFW_FALSE);
        shell_of(source).documents().quit();
    });
}

GLFWwindow* create_window() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fairway");
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); // It is resized when it moves to a monitor of another scale.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);         // Its frame can be measured only once it exists.
    return glfwCreateWindow(usual_size.width, usual_size.height, "fairway", nullptr, nullptr);
}

void fit_and_show(GLFWwindow* window, float scale) {
    const auto scaled = [scale](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
    DesktopArea place{.width = scaled(usual_size.width), .height = scaled(usual_size.height)};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        DesktopArea work_area;
        FrameWidths frame;
        glfwGetMonitorWorkarea(monitor, &work_area.x, &work_area.y, &work_area.width, &work_area.height);
        glfwGetWindowFrameSize(window, &frame.left, &frame.top, &frame.right, &frame.bottom);
        place = first_placement(place.width, place.height, work_area, frame);
        glfwSetWindowPos(window, place.x, place.y);
    }
    glfwSetWindowSize(window, place.width, place.height);
    glfwSetWindowSizeLimits(window, std::min(scaled(least_size.width), place.width),
                            std::min(scaled(least_size.height), place.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwShowWindow(window);
}

float content_scale(GLFWwindow* window) {
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, nullptr);
    return std::clamp(std::round(scale * 4) / 4, 1.0F, 4.0F);
}

/// Pixels to a unit of the desktop's coordinates. It is 1 on Windows and X11, and the output's scale under Wayland.
float pixel_density(GLFWwindow* window) {
    int pixels = 0;
    int units = 0;
    glfwGetFramebufferSize(window, &pixels, nullptr);
    glfwGetWindowSize(window, &units, nullptr);
    return pixels > 0 && units > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

/// The panels are laid out in pixels and do their own scaling, so ImGui must not scale them again.
void use_pixel_coordinates() {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 density = std::exchange(io.DisplayFramebufferScale, {1, 1});
    io.DisplaySize = {io.DisplaySize.x * density.x, io.DisplaySize.y * density.y};
    if (ImGui::IsMousePosValid()) {
        io.MousePos = {io.MousePos.x * density.x, io.MousePos.y * density.y};
    }
}

/// The window may be blank after a failed call, so the system shows the message. One failure tends to repeat in every
/// frame, so only the first is reported.
void report_gl_failure(bool& has_reported) {
    if (const Result<void> drawn = GlBackend::check_calls(); !drawn && !std::exchange(has_reported, true)) {
        platform::show_error(drawn.error().message + ". The window may be drawn wrongly, so save your work.");
    }
}

/// Sleeps until there is a reason to draw, so that an idle window draws nothing. Returns false if the wait only timed
/// out, with no event.
bool wait_for_frame(const Shell& shell, double linger_until) {
    const double before = glfwGetTime();
    if (shell.is_animating() || UiContext::current().fonts().is_outdated()) {
        glfwPollEvents();
    } else if (before < linger_until) {
        glfwWaitEventsTimeout(lingering_frame_seconds);
        return glfwGetTime() - before < lingering_frame_seconds;
    } else if (shell.has_passing_message()) {
        glfwWaitEventsTimeout(1);
        return glfwGetTime() - before < 1;
    } else {
        glfwWaitEvents();
    }
    return true;
}

void run_frames(GLFWwindow* window, GlBackend& backend, Shell& shell) {
    std::string title;
    bool has_reported_failure = false;
    double linger_until = glfwGetTime() + lingering_seconds;
    while (!shell.documents().has_quit()) {
        const bool was_animating = shell.is_animating();
        const bool had_event = wait_for_frame(shell, linger_until);
        // ImGui 1.86 would lose a key that goes down and up within one frame. Sticky keys hold it until it is read.
        for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
            ImGui::GetIO().KeysDown[key] = glfwGetKey(window, key) == GLFW_PRESS;
        }
        backend.context().set_scale(content_scale(window));
        ImGui_ImplGlfw_NewFrame();
        use_pixel_coordinates();
        backend.begin_frame();
        shell.draw(was_animating ? std::min(ImGui::GetIO().DeltaTime, 0.25F) : 0);
        GlBackend::end_frame();
        glfwSwapBuffers(window);
        report_gl_failure(has_reported_failure);
        shell.take_screenshot_if_asked([&](GridSize size) {
            const ImVec2 mouse = ImGui::GetIO().MousePos;
            Image picture = capture(shell, backend, size);
            ImGui::GetIO().MousePos = mouse;
            return picture;
        });
        // Measured from the end of the frame, because ImGui needs another frame to settle its layout however slow this
        // one was.
        if (had_event) {
            linger_until = glfwGetTime() + lingering_seconds;
        }
        if (title != shell.title()) {
            title = shell.title();
            glfwSetWindowTitle(window, valid_utf8(title).c_str());
        }
    }
}

} // namespace

Result<void> run_window(const MapKinds& kinds, const OpenRequest& request) {
    platform::keep_heap_small();
    if (glfwInit() == GLFW_FALSE) {
        return fail("there is no display to open a window on{}; the subcommands work without one (see --help)",
                    platform::last_glfw_error());
    }
    const Finally<glfwTerminate> glfw;
    GLFWwindow* window = create_window();
    if (window == nullptr) {
        return fail("the window needs OpenGL 3.3, which this display does not offer{}. Install the graphics card's own "
                    "driver. The subcommands work without OpenGL.",
                    platform::last_glfw_error());
    }
    glfwMakeContextCurrent(window);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        return fail("the graphics driver's OpenGL cannot be loaded{}", platform::last_glfw_error());
    }
    glfwSwapInterval(1);
    const float scale = content_scale(window);
    fit_and_show(window, scale / pixel_density(window));

    GlBackend backend(scale);
    Shell shell({.kinds = kinds,
                 .request = request,
                 .state_folder = platform::state_folder(),
                 .renderer = &backend.renderer(),
                 .wake = glfwPostEmptyEvent,
                 .system_dialog = platform::system_dialog_for(window)});
    listen(window, shell); // Before ImGui's own callbacks, which pass events on to ours.
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    const Finally<ImGui_ImplGlfw_Shutdown> imgui_input;

    shell.documents().look_for_game(platform::game_installs());
    shell.documents().open(request.location.empty() ? std::string(workspace::default_sample) : request.location);
    shell.documents().offer_recovery();
    if (request.location.empty()) {
        shell.tour().greet_new_user();
    }
    // A frame that is broken off leaves the panels in no state to draw another.
    if (!fits_in_memory([&] { run_frames(window, backend, shell); })) {
        shell.documents().close_in_emergency();
        return fail(
            "{}, so the window has closed. fairway has kept a copy of any unsaved work, and offers it when it is "
            "started again.",
            out_of_memory);
    }
    return {};
}

} // namespace fairway::app
