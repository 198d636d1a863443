/** On the module path the library needs no flag, and this module need not open itself. */
module shapes {
  requires org.pudiannao;
}
