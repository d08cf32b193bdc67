// X11 and Wayland both stamp each key event. These clocks see the same events as GLFW does, a
// little earlier, and keep the stamps until GLFW reports the keys.
#include "platform/desktop/key_clock.h"

#include <X11/Xlib.h>
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <optional>
#include <string_view>
#include <utility>

#include "platform/desktop/linux/glfw_native.h"
#include "platform/desktop/window_system.h"

// From Xlibint.h, whose macros break the standard library.
using WireToEvent = Bool (*)(Display*, XEvent*, void* wire);
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" WireToEvent XESetWireToEvent(Display* display, int type, WireToEvent convert);

namespace rubik::platform {
namespace {

class StampedKeyClock : public KeyClock {
 public:
  std::int64_t time_of(int scancode, bool pressed) override {
    const auto event = std::ranges::find_if(events_, [&](const Stamped& each) {
      return each.scancode == scancode && each.pressed == pressed;
    });
    const std::int64_t present = now();
    // GLFW makes up releases when the window loses the keyboard.
    if (event == events_.end()) return present;
    const std::uint32_t stamp = event->stamp;
    events_.erase(events_.begin(), event + 1);
    // The stamps start from any moment, and come round in 49 days.
    const auto low_bits = static_cast<std::uint32_t>(present);
    if (!offset_) offset_ = low_bits - stamp;
    return present + static_cast<std::int32_t>(stamp + *offset_ - low_bits);
  }

  void forget_delivered() override { events_.clear(); }

 protected:
  void note(unsigned scancode, bool pressed, std::uint32_t stamp) {
    events_.push_back({static_cast<int>(scancode), pressed, stamp});
  }

 private:
  struct Stamped {
    int scancode;
    bool pressed;
    std::uint32_t stamp;
  };

  std::deque<Stamped> events_;
  std::optional<std::uint32_t> offset_;
};

/// Xlib lets a program watch as events are read from the connection.
class XKeyClock final : public StampedKeyClock {
 public:
  explicit XKeyClock(Display* display)
      : display_(display),
        usual_press_(XESetWireToEvent(display, KeyPress, convert)),
        usual_release_(XESetWireToEvent(display, KeyRelease, convert)) {
    instance() = this;
  }
  XKeyClock(const XKeyClock&) = delete;
  XKeyClock& operator=(const XKeyClock&) = delete;
  ~XKeyClock() override {
    XESetWireToEvent(display_, KeyPress, usual_press_);
    XESetWireToEvent(display_, KeyRelease, usual_release_);
  }

  void forget_delivered() override {
    if (XQLength(display_) == 0) StampedKeyClock::forget_delivered();
  }

 private:
  static XKeyClock*& instance() {
    static XKeyClock* clock = nullptr;
    return clock;
  }

  static Bool convert(Display* display, XEvent* event, void* wire) {
    XKeyClock& self = *instance();
    const bool pressed = (*static_cast<const unsigned char*>(wire) & 0x7FU) == KeyPress;
    if ((pressed ? self.usual_press_ : self.usual_release_)(display, event, wire) == False)
      return False;
    // One that another program has sent bears whatever time that chose.
    if (event->xkey.send_event == False) {
      self.note(event->xkey.keycode, pressed, static_cast<std::uint32_t>(event->xkey.time));
    }
    return True;
  }

  Display* display_;
  WireToEvent usual_press_;
  WireToEvent usual_release_;
};

/// Asks the compositor for a second keyboard object, which gets every key that GLFW's gets. It uses
/// the library that GLFW has loaded, so a program for X11 needs none; the numbers of the requests
/// and the order of the events are those of version 1 in wayland.xml.
class WaylandKeyClock final : public StampedKeyClock {
 public:
  WaylandKeyClock(void* library, void* display)
      : library_(library),
        display_(display),
        queue_(call<void*>("wl_display_create_queue", display)) {
    constexpr std::uint32_t kGetRegistry = 1;
    void* wrapper = call<void*>("wl_proxy_create_wrapper", display);
    call("wl_proxy_set_queue", wrapper, queue_);
    registry_ = make(wrapper, kGetRegistry, "wl_registry_interface", &kRegistryEvents);
    call("wl_proxy_wrapper_destroy", wrapper);
    // The seat, and then what it has.
    for (int round = 0; round < 2; ++round)
      call<int>("wl_display_roundtrip_queue", display_, queue_);
  }
  WaylandKeyClock(const WaylandKeyClock&) = delete;
  WaylandKeyClock& operator=(const WaylandKeyClock&) = delete;
  ~WaylandKeyClock() override {
    for (void* proxy : {keyboard_, seat_, registry_}) destroy(proxy);
    call("wl_event_queue_destroy", queue_);
    dlclose(library_);
  }

  std::int64_t time_of(int scancode, bool pressed) override {
    read_events();
    return StampedKeyClock::time_of(scancode, pressed);
  }
  void forget_delivered() override {
    read_events();
    StampedKeyClock::forget_delivered();
  }

 private:
  using Word = std::uint32_t;

  template <typename Returned = void, typename... Arguments>
  Returned call(const char* function, Arguments... arguments) {
    return reinterpret_cast<Returned (*)(Arguments...)>(dlsym(library_, function))(arguments...);
  }

  /// Sends a request that makes an object, and listens to that.
  template <typename... Arguments>
  void* make(void* parent, Word request, const char* interface, const void* events,
             Arguments... arguments) {
    const auto send = reinterpret_cast<void* (*)(void*, Word, const void*, Word, ...)>(
        dlsym(library_, "wl_proxy_marshal_constructor_versioned"));
    void* proxy = send(parent, request, dlsym(library_, interface), 1, arguments..., nullptr);
    if (proxy != nullptr) call<int>("wl_proxy_add_listener", proxy, events, this);
    return proxy;
  }

  void destroy(void* proxy) {
    if (proxy != nullptr) call("wl_proxy_destroy", proxy);
  }
  void read_events() { call<int>("wl_display_dispatch_queue_pending", display_, queue_); }

  static void on_global(WaylandKeyClock* self, void* registry, Word name, const char* interface,
                        Word /*version*/) {
    constexpr Word kBind = 0;
    if (self->seat_ != nullptr || interface != std::string_view{"wl_seat"}) return;
    self->seat_ =
        self->make(registry, kBind, "wl_seat_interface", &kSeatEvents, name, interface, Word{1});
  }

  static void on_capabilities(WaylandKeyClock* self, void* seat, Word capabilities) {
    constexpr Word kHasKeyboard = 2;
    constexpr Word kGetKeyboard = 1;
    if ((capabilities & kHasKeyboard) == 0) {
      self->destroy(std::exchange(self->keyboard_, nullptr));
    } else if (self->keyboard_ == nullptr) {
      self->keyboard_ = self->make(seat, kGetKeyboard, "wl_keyboard_interface", &kKeyboardEvents);
    }
  }

  static void on_key(WaylandKeyClock* self, void* /*keyboard*/, Word /*serial*/, Word stamp,
                     Word key, Word state) {
    self->note(key, state != 0, stamp);
  }

  struct RegistryEvents {
    decltype(&on_global) global;
    void (*global_remove)(void*, void*, Word);
  };
  struct SeatEvents {
    decltype(&on_capabilities) capabilities;
  };
  struct KeyboardEvents {
    void (*keymap)(void*, void*, Word, int, Word);
    void (*enter)(void*, void*, Word, void*, void*);
    void (*leave)(void*, void*, Word, void*);
    decltype(&on_key) key;
    void (*modifiers)(void*, void*, Word, Word, Word, Word, Word);
  };
  static constexpr auto kIgnore = [](auto...) {};
  static inline const RegistryEvents kRegistryEvents{on_global, kIgnore};
  static inline const SeatEvents kSeatEvents{on_capabilities};
  static inline const KeyboardEvents kKeyboardEvents{
      [](void*, void*, Word, int file, Word) { close(file); }, kIgnore, kIgnore, on_key, kIgnore};

  void* library_;
  void* display_;
  void* queue_;
  void* registry_ = nullptr;
  void* seat_ = nullptr;
  void* keyboard_ = nullptr;
};

}  // namespace

std::unique_ptr<KeyClock> make_key_clock() {
  if (is_wayland()) {
    if (void* library = dlopen("libwayland-client.so.0", RTLD_LAZY | RTLD_NOLOAD)) {
      return std::make_unique<WaylandKeyClock>(library, glfwGetWaylandDisplay());
    }
  } else if (glfwGetX11Display != nullptr && glfwGetX11Display() != nullptr) {
    return std::make_unique<XKeyClock>(glfwGetX11Display());
  }
  return std::make_unique<KeyClock>();
}

}  // namespace rubik::platform
