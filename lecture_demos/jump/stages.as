// Finds the contacts, which are points that stay still, and the flights between them.

#include "sketch.as"

const array<Joint> jointsThatMayTouch = {toe, ankle};

class Span {
    double start; // Seconds.
    double end;

    bool contains(double time) const { return time > start - 1e-9 && time < end + 1e-9; }
}

class Contact : Span {
    Joint joint;
    Vec2 place;
}

class Stages {
    array<Contact> contacts;
    array<Span> flights;

    // A joint is still while it keeps within the tolerance, in metres, of where it was, for two keyframes or more.
    Stages(const Sketch@ sketch, double tolerance) {
        for (int i = 0; i < jointsThatMayTouch.length(); i++) findContacts(sketch, jointsThatMayTouch[i], tolerance);
        for (int i = 1; i < sketch.keys.length(); i++) addIfFlight(sketch.keys[i - 1].time, sketch.keys[i].time);
    }

    // The first that holds then, or null.
    const Contact@ contactAt(double time) const {
        for (int i = 0; i < contacts.length(); i++) {
            if (contacts[i].contains(time)) return contacts[i];
        }
        return null;
    }

    private void findContacts(const Sketch@ sketch, Joint joint, double tolerance) {
        array<Vec2> places;
        for (int i = 0; i < sketch.keys.length(); i++) places.insertLast(sketch.keys[i].pose.joints()[joint]);
        int last;
        for (int first = 0; first < places.length(); first = last + 1) {
            Vec2 sum = places[first];
            last = first;
            while (last + 1 < places.length() && places[last + 1].distanceTo(places[first]) <= tolerance) {
                sum = sum + places[++last];
            }
            if (last == first) continue;
            Contact contact;
            contact.start = sketch.keys[first].time;
            contact.end = sketch.keys[last].time;
            contact.joint = joint;
            contact.place = sum / (last - first + 1);
            contacts.insertLast(contact);
        }
    }

    private void addIfFlight(double start, double end) {
        if (contactAt((start + end) / 2) !is null) return;
        if (flights.isEmpty() || flights.last().end != start) {
            flights.insertLast(Span());
            flights.last().start = start;
        }
        flights.last().end = end;
    }
}
