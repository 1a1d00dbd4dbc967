// A modal control that borrows the keyboard while it is open.

namespace common {

class Dialog {
    private gui::Control@ veil;
    private gui::Control@ focusedBefore;

    Dialog(gui::Control@ modalControl) { @veil = modalControl; }

    bool get_isOpen() const property { return veil.isVisible; }

    void open(gui::Control@ firstFocused) {
        if (!isOpen) @focusedBefore = gui::focused();
        veil.setVisible(true);
        veil.raise();
        firstFocused.focus();
    }

    void close() {
        if (!isOpen) return;
        veil.setVisible(false);
        if (focusedBefore !is null) focusedBefore.focus();
    }
}

}
