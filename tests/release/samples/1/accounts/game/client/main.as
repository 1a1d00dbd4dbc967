void main() {
    print(lobby::ownName() + " has [" + text::join(lobby::records(), "; ") + "]");
}
