// Left to itself, GLFW sends every key through IBus or Fcitx and reports it at once, whether or not
// that swallows it; the characters follow some time later, and nothing says which key typed them.
// So GLFW is kept to Xlib's own dead keys and Compose, and the input method is reached over a
// second connection, as GTK reaches it: by handing it copies of the keys.
#include "platform/desktop/input_method.h"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <poll.h>

#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <utility>

#include "platform/desktop/linux/glfw_native.h"
#include "platform/desktop/window_system.h"
#include "platform/environment.h"

namespace rubik::platform {
namespace {

constexpr const char* kServerVariable = "XMODIFIERS";
constexpr const char* kNoServer = "@im=none";

constexpr std::array<std::pair<int, unsigned>, 6> kModifierMasks{{
    {GLFW_MOD_SHIFT, ShiftMask},
    {GLFW_MOD_CAPS_LOCK, LockMask},
    {GLFW_MOD_CONTROL, ControlMask},
    {GLFW_MOD_ALT, Mod1Mask},
    {GLFW_MOD_NUM_LOCK, Mod2Mask},
    {GLFW_MOD_SUPER, Mod4Mask},
}};
/// AltGr and its like, which GLFW does not report.
constexpr unsigned kLevelMasks = Mod3Mask | Mod5Mask;

bool names_a_server() {
  const std::string name = environment_path(kServerVariable);
  return name.find("@im=") != std::string::npos && name != kNoServer && name != "@im=local";
}

int glfw_modifiers_of(unsigned state) {
  int modifiers = 0;
  for (const auto& [modifier, mask] : kModifierMasks)
    modifiers |= (state & mask) != 0 ? modifier : 0;
  return modifiers;
}

/// Xlib would end the program for a message to a server that has just gone.
void forgive_errors_on(Display* display) {
  static Display* forgiven = nullptr;
  static const XErrorHandler usual = XSetErrorHandler(
      [](Display* from, XErrorEvent* error) { return from == forgiven ? 0 : usual(from, error); });
  forgiven = display;
}

class XInputMethod final : public InputMethod {
 public:
  XInputMethod(Display* display, Window window, Receiver receiver)
      : display_(display), window_(window), receiver_(std::move(receiver)) {
    forgive_errors_on(display_);
  }
  XInputMethod(const XInputMethod&) = delete;
  XInputMethod& operator=(const XInputMethod&) = delete;
  ~XInputMethod() override;

  void set_on(bool on) override;
  bool take_key(int scancode, bool pressed, int modifiers) override;
  void catch_up() override;
  void wait(double seconds) override;

 private:
  void connect();
  XEvent copy_of_key(int scancode, bool pressed, int modifiers) const;
  void read_events();
  void deliver(XKeyEvent& event);

  Display* display_;
  Window window_;
  Receiver receiver_;
  /// Both are null while no server runs.
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool is_on_ = false;
  bool may_owe_output_ = false;
  /// Of kLevelMasks, by the scancode of each key that is down.
  std::map<int, unsigned> held_masks_;
};

XInputMethod::~XInputMethod() {
  receiver_ = [](const Output&) {};
  read_events();
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
  XCloseDisplay(display_);
}

void XInputMethod::connect() {
  XSetLocaleModifiers("");
  method_ = XOpenIM(display_, nullptr, nullptr, nullptr);
  if (method_ == nullptr) return;
  // Xlib frees both when the server goes.
  XIMCallback on_loss{reinterpret_cast<XPointer>(this), [](XIM, XPointer owner, XPointer) {
                        auto* self = reinterpret_cast<XInputMethod*>(owner);
                        self->method_ = nullptr;
                        self->context_ = nullptr;
                      }};
  XSetIMValues(method_, XNDestroyCallback, &on_loss, nullptr);
  context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow,
                       window_, XNFocusWindow, window_, nullptr);
  if (context_ == nullptr) XCloseIM(std::exchange(method_, nullptr));
}

void XInputMethod::set_on(bool on) {
  if (on == is_on_) return;
  catch_up();
  is_on_ = on;
  held_masks_.clear();
  if (on && context_ == nullptr) connect();
  if (context_ == nullptr) return;
  if (on) {
    XSetICFocus(context_);
  } else {
    XFree(Xutf8ResetIC(context_));
    read_events();
    if (context_ != nullptr) XUnsetICFocus(context_);
  }
  XFlush(display_);
}

XEvent XInputMethod::copy_of_key(int scancode, bool pressed, int modifiers) const {
  XkbStateRec keyboard{};
  XkbGetState(display_, XkbUseCoreKbd, &keyboard);
  unsigned state = keyboard.locked_mods & kLevelMasks;
  for (const auto& [modifier, mask] : kModifierMasks)
    state |= (modifiers & modifier) != 0 ? mask : 0;
  for (const auto& [key, mask] : held_masks_) state |= mask;

  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  XEvent event{};
  event.xkey = {.type = pressed ? KeyPress : KeyRelease,
                .display = display_,
                .window = window_,
                .root = DefaultRootWindow(display_),
                .time = static_cast<std::uint32_t>(now / std::chrono::milliseconds{1}),
                .state = XkbBuildCoreState(state, keyboard.group),
                .keycode = static_cast<unsigned>(scancode),
                .same_screen = True};
  return event;
}

bool XInputMethod::take_key(int scancode, bool pressed, int modifiers) {
  if (!is_on_) return false;
  read_events();
  if (context_ == nullptr) return false;
  XEvent event = copy_of_key(scancode, pressed, modifiers);
  const KeySym symbol = XkbKeycodeToKeysym(display_, static_cast<KeyCode>(scancode),
                                           XkbGroupForCoreState(event.xkey.state), 0);
  held_masks_[scancode] =
      pressed && symbol != NoSymbol ? XkbKeysymToModifiers(display_, symbol) & kLevelMasks : 0;
  if (XFilterEvent(&event, None) == False) return false;
  may_owe_output_ = true;
  read_events();
  return true;
}

void XInputMethod::catch_up() {
  read_events();
  // The server answers in order, so any question will do. It may hold a key back until the one
  // before has been read, so this asks until nothing more comes.
  while (std::exchange(may_owe_output_, false) && context_ != nullptr) {
    unsigned long events = 0;
    XGetICValues(context_, XNFilterEvents, &events, nullptr);
    read_events();
  }
}

void XInputMethod::read_events() {
  while (XPending(display_) > 0) {
    XEvent event;
    XNextEvent(display_, &event);
    if (XFilterEvent(&event, None) == True) continue;
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    if (event.type == KeyPress && context_ != nullptr) deliver(event.xkey);
  }
}

void XInputMethod::deliver(XKeyEvent& event) {
  may_owe_output_ = true;
  std::string text;
  Status status = XBufferOverflow;
  for (int length = 64; status == XBufferOverflow;) {
    text.resize(length);
    length = Xutf8LookupString(context_, &event, text.data(), length, nullptr, &status);
    text.resize(length);
  }
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
  const bool is_key = event.keycode != 0;
  if (is_key && (event.state & (ControlMask | Mod1Mask)) != 0) text.clear();
  // Some servers hand over what was half composed when they are turned off.
  if (is_key || is_on_)
    receiver_({static_cast<int>(event.keycode), glfw_modifiers_of(event.state), std::move(text)});
}

void XInputMethod::wait(double seconds) {
  Display* glfw_display = glfwGetX11Display();
  if (seconds > 0 && XPending(glfw_display) == 0 && XPending(display_) == 0) {
    std::array<pollfd, 2> connections{
        {{ConnectionNumber(glfw_display), POLLIN, 0}, {ConnectionNumber(display_), POLLIN, 0}}};
    poll(connections.data(), connections.size(), static_cast<int>(std::ceil(seconds * 1000)));
  }
  read_events();
  glfwPollEvents();
}

}  // namespace

bool start_glfw() {
  if (!names_a_server()) return glfwInit() == GLFW_TRUE;
  const std::string server = environment_path(kServerVariable);
  setenv(kServerVariable, kNoServer, 1);
  const bool started = glfwInit() == GLFW_TRUE;
  setenv(kServerVariable, server.c_str(), 1);
  return started;
}

std::unique_ptr<InputMethod> make_input_method(GLFWwindow* window, InputMethod::Receiver receiver) {
  const bool is_x11 = glfwGetX11Display != nullptr && glfwGetX11Display() != nullptr;
  Display* display =
      is_x11 && names_a_server() && XSupportsLocale() == True ? XOpenDisplay(nullptr) : nullptr;
  if (display == nullptr) return std::make_unique<InputMethod>();
  return std::make_unique<XInputMethod>(display, glfwGetX11Window(window), std::move(receiver));
}

}  // namespace rubik::platform
