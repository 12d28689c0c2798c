package level

var Lay = lay
