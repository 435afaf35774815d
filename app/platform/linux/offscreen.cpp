#include "app/platform/offscreen.hpp"

#include <glad/egl.h>
#include <glad/gl.h>

#include <array>

namespace fairway::app::platform {

// EGL needs no display.
Result<void> make_offscreen_context() {
    constexpr std::string_view remedy = "on Debian, install libegl1, libegl-mesa0 and libgl1-mesa-dri";
    if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) {
        return fail("drawing needs EGL, which is not installed; {}", remedy);
    }
    // glad fills in eglGetPlatformDisplay only once it has a display, so the extension has to give the first one.
    const auto get_display =
        reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(eglGetProcAddress("eglGetPlatformDisplayEXT"));
    EGLDisplay display =
        get_display != nullptr ? get_display(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr) : EGL_NO_DISPLAY;
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        gladLoaderLoadEGL(display) == 0) {
        return fail("drawing without a display needs Mesa's EGL; {}", remedy);
    }
    constexpr std::array attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE ||
        gladLoadGL(eglGetProcAddress) == 0) {
        return fail("drawing needs OpenGL 3.3; {}", remedy);
    }
    return {};
}

} // namespace fairway::app::platform
