import QtQuick

// The pin that drops on the winning number.
Item {
    id: marker

    required property string picture
    required property string name
    required property real cell_x
    required property real cell_y
    required property real cell_width
    required property real cell_height
    property int pace

    objectName: "marker"
    x: cell_x
    y: cell_y
    width: cell_width
    height: cell_height
    Accessible.role: Accessible.Graphic
    Accessible.name: name

    Drawing {
        id: pin

        readonly property real rest_y: 10 - height

        x: (marker.width - width) / 2
        y: rest_y
        width: 55
        height: 77
        picture: marker.picture

        NumberAnimation on y {
            from: pin.rest_y - 70
            to: pin.rest_y
            duration: 600 * marker.pace
            easing.type: Easing.OutBounce
        }
    }
}
