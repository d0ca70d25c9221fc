import QtQuick

// A rounded box. The software renderer enlarges a Rectangle's corners pixel by pixel, and this one's stay smooth.
Drawing {
    property color fill: "transparent"
    property color edge: "transparent"
    property real thickness: 1
    property real radius: height / 2

    function paint(part: string, colour: color): string {
        return `${part}="${Qt.alpha(colour, 1)}" ${part}-opacity="${colour.a}"`;
    }

    readonly property string extent: `x="${thickness / 2}" y="${thickness / 2}" width="${width - thickness}" height="${height - thickness}" rx="${radius - thickness / 2}"`
    readonly property string shape: `<rect ${extent} ${paint("fill", fill)} ${paint("stroke", edge)} stroke-width="${thickness}"/>`

    picture: width > thickness && height > thickness ? "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shape}</svg>`) : ""
}
