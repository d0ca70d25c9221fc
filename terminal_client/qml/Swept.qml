import QtQuick

// The picture of a card or a stake that has left the felt. It slides to `to_x` and `to_y`, and then destroys itself.
Item {
    id: swept

    required property real to_x
    required property real to_y

    ParallelAnimation {
        running: true
        onFinished: swept.destroy()

        PropertyAnimation {
            target: swept
            property: "x"
            to: swept.to_x
            duration: 320
            easing.type: Easing.InCubic
        }
        PropertyAnimation {
            target: swept
            property: "y"
            to: swept.to_y
            duration: 320
            easing.type: Easing.InCubic
        }
        PropertyAnimation {
            target: swept
            property: "opacity"
            to: 0
            duration: 320
            easing.type: Easing.InQuart
        }
    }
}
