#pragma once

#include "core/ref.hpp"
#include "mission/fields.hpp"

#include <functional>

namespace fulcrum::ui {

/// One piece of a GUI. Lengths are in the pixels of a window that is 720 high, with y down.
struct Control : RefCounted {
    enum class Kind : std::uint8_t { Panel, Text, Button, Bar, Image, List, Entry, Minimap };
    /// Along one axis: from the left or top, the middle, the right or bottom, or from both edges.
    enum class Anchor : std::uint8_t { Start, Middle, End, Stretch };

    /// Looks up the script function that a `command` field names. Throws InputError.
    using CommandFinder = std::function<std::function<void(Control&)>(const mission::Field&)>;
    /// With its children. Throws InputError.
    static Ref<Control> read(const mission::Declaration& declaration, const CommandFinder& findCommand,
                             Diagnostics& warnings);

    explicit Control(Kind kind);
    ~Control() override;

    void add(const Ref<Control>& child);
    /// Places it and its children within `room`.
    void layOut(const Bounds& room);
    /// Calls `visit` for it and all that it holds, parents first.
    void forEach(const std::function<void(Control&)>& visit);

    /// Counting its parents.
    bool isShown() const { return isVisible && (!parent || parent->isShown()); }
    bool isWithin(const Control& other) const { return this == &other || (parent && parent->isWithin(other)); }
    /// Whether it answers a click or the keyboard now.
    bool isUsable() const;

    double rowHeight() const { return std::round(textSize * 1.6); }
    int rowsShown() const;
    /// Of a list. -1 selects nothing. Scrolls to it.
    void select(int index);
    void scrollTo(int row);
    /// Keeps an entry to one line of its greatest length.
    void setText(std::string_view words);
    /// Applies a key that edits an entry, such as "backspace".
    void edit(std::string_view key);
    void type(std::string_view typed);

    Kind kind;
    std::string name;
    Control* parent = nullptr;
    std::vector<Ref<Control>> children;

    Anchor across = Anchor::Start;
    Anchor down = Anchor::Start;
    Vec2 position; ///< Inwards from the edge that it is anchored to; both margins, when it stretches.
    Vec2 size;
    Bounds box; ///< Where it was last laid out.

    std::string text;
    std::string help;
    std::string image;
    std::string placeholder;
    Color color = palette::white;
    Color background;
    Color border;
    double cornerRadius = 6;
    double textSize = 18;
    Anchor align = Anchor::Start;
    Anchor verticalAlign = Anchor::Middle;
    bool isBold = false;
    bool isVisible = true;
    bool isEnabled = true;
    bool isModal = false;
    bool isPassword = false;
    bool isCancel = false; ///< Escape presses it.

    double value = 0; ///< How full a bar is, 0..1.
    double range = 0; ///< Metres from a minimap's middle to its top; 0 to show all.
    std::vector<std::string> items;
    int selected = -1;
    int firstRow = 0;
    std::size_t caret = 0; ///< In bytes.
    std::size_t mostBytes = 200;

    /// For a press, a choice from a list, a click on a bar, or Enter in an entry.
    std::function<void(Control&)> command;
};

} // namespace fulcrum::ui
